import { changesFrom, valuesOf, type AdvertValues } from '@/lib/adverts/ui/advert-values';
import { AdvertDraft, type StoredDraft } from '@/lib/adverts/ui/draft';
import type { Locale } from '@/lib/shared/locales';
import { randomKey } from '@/lib/ui/random-key';

/** A piece that was joined to another, kept so that the join can be undone. */
interface Join {
  draft: StoredDraft;
  photos: number[];
  /** What the other piece lacked, and took from it. */
  given: Partial<AdvertValues>;
}

export interface StoredItem {
  draft?: StoredDraft;
  /** Keys of the photo list's entries. */
  photos: number[];
  joins: Join[];
}

/** One piece of the list: the single form's draft, with its share of the list's photos. */
export class BatchItem {
  readonly key = randomKey();
  readonly draft: AdvertDraft;
  photos: number[];
  joins: Join[];
  private kept?: StoredDraft;

  constructor(stored: Partial<StoredItem>, locale: Locale, onChange: () => void) {
    this.kept = stored.draft;
    this.photos = stored.photos ?? [];
    this.joins = stored.joins ?? [];
    const store = {
      read: () => this.kept,
      write: (draft: StoredDraft) => void (this.kept = draft),
      discard: () => void (this.kept = undefined),
    };
    this.draft = new AdvertDraft(store, locale);
    this.draft.restore();
    this.draft.subscribe(onChange);
  }

  get stored(): StoredItem {
    return { draft: this.kept, photos: this.photos, joins: this.joins };
  }

  get isBlank(): boolean {
    return !this.hasWork && this.photos.length === 0 && this.joins.length === 0;
  }

  private get hasWork(): boolean {
    return Object.keys(this.draft.ownWork).length > 0;
  }

  /** Takes the other's photos, and any values that this one lacks. */
  join(other: BatchItem): void {
    const own = this.draft.ownWork;
    const hasPrice = 'price' in own || 'free' in own;
    const isLacking = (name: string): boolean =>
      ['price', 'free'].includes(name) ? !hasPrice : !(name in own);
    const given = Object.fromEntries(
      Object.entries(other.draft.ownWork).filter(([name]) => isLacking(name)),
    );
    const join = other.hasWork && other.kept && { draft: other.kept, photos: other.photos, given };
    this.joins = [...this.joins, ...other.joins, ...(join ? [join] : [])];
    this.photos = [...this.photos, ...other.photos];
    this.draft.set(given);
  }

  /** Gives back the piece that was joined last, with those of its photos that are still here. */
  undoJoin(): Partial<StoredItem> {
    const { draft, photos = [], given = {} } = this.joins.at(-1) ?? {};
    const { values } = this.draft.snapshot();
    const edited = changesFrom(values, { ...values, ...given });
    const blank = Object.entries(valuesOf(undefined, this.draft.locale));
    const returned = this.photos.filter((photo) => photos.includes(photo));
    this.joins = this.joins.slice(0, -1);
    this.photos = this.photos.filter((photo) => !returned.includes(photo));
    this.draft.clear(
      Object.fromEntries(blank.filter(([name]) => name in given && !(name in edited))),
    );
    return { draft, photos: returned };
  }
}
