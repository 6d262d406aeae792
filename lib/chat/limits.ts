export const MAX_MESSAGE_LENGTH = 150;
/** What the composer takes at once, and sends as several messages. */
export const MAX_COMPOSED_LENGTH = 10 * MAX_MESSAGE_LENGTH;
export const KEPT_DAYS = 7;
