export const MAX_MESSAGE_LENGTH = 150;
export const KEPT_DAYS = 7;
