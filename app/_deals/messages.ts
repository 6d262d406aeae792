/** What a deal's ticket, its dialogs and its history need in the browser. */
export const DEAL_MESSAGES = [
  'deals.actions',
  'deals.forms',
  'deals.history',
  'deals.offer',
  'deals.status',
  'deals.ticket',
  'safety.hints',
] as const;
