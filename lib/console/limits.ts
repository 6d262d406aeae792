export const LINK_MINUTES = 10;
export const LOGIN_HOURS = 12;

/** The texts that the operator may write in each language, and their lengths. */
export const MAX_TEXT = { heading: 60, welcome: 160, terms: 40_000, legalNotice: 5000 } as const;
export type TextName = keyof typeof MAX_TEXT;
export const TEXT_NAMES = Object.keys(MAX_TEXT) as TextName[];

export type OwnTexts = Partial<Record<TextName, string>>;
