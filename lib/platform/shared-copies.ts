import type { PageSubject } from './signals/outdate-pages';
import { singleton } from './singleton';

export type ReaderTest = (memberId: string) => boolean | Promise<boolean>;

/** What a page declares while it is rendered for the cache. */
export interface SharedCopy {
  forMembers: boolean;
  subjects: Set<PageSubject>;
  /** A member who passes any of these gets a page of their own instead. */
  exceptions: ReaderTest[];
}

/** By the render's nonce. The front puts each here, and the page fills it in. */
export const copiesInProgress = singleton('copiesInProgress', () => new Map<string, SharedCopy>());
