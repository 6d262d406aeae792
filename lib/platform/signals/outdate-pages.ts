import { EVERYTHING, flushSignals, publish } from './signals';

/** What a write can change, and what a cached page can depend on. */
export type PageSubject =
  /** Any list of adverts. */
  | 'lists'
  /** Which kinds and places have enough adverts for a page of their own. */
  | 'shelves'
  | `advert:${string}`
  /** A member's own list. */
  | `seller:${string}`
  /** A member's rating, reviews and completed deals. */
  | `standing:${string}`;

/** Sent with every page subject, for a render that does not know its own yet. */
export const ANY_PAGE = 'pages';

// Past this, it is cheaper to render everything again than to send and remember each.
const MAX_SUBJECTS = 200;

/**
 * Outdates the cached pages that depend on `subjects`, or all of them when none is named. Call it
 * after the write and before answering, so that the very next request sees it.
 */
export function outdatePages(...subjects: PageSubject[]): Promise<void> {
  const isNarrow = subjects.length > 0 && subjects.length <= MAX_SUBJECTS;
  publish(isNarrow ? [ANY_PAGE, ...subjects] : [EVERYTHING]);
  return flushSignals();
}
