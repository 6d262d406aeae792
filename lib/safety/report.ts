export const REPORT_REASONS = ['scam', 'illegal', 'personal-data', 'offensive', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const MAX_DETAILS = 2000;

/** How long reports and decisions are kept. The privacy page states it. */
export const RECORD_DAYS = 365;
