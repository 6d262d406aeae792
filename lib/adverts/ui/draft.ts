import { isStillKept, type Photo } from '@/lib/photos/photo';
import type { Locale } from '@/lib/shared/locales';
import type { DraftStore } from '@/lib/ui/drafts';
import { randomKey } from '@/lib/ui/random-key';
import type { Advert } from '../schema';
import { changesFrom, valuesOf, type AdvertValues, type ValueName } from './advert-values';

export interface StoredDraft {
  /** The advert that is being edited, as it was read. */
  base?: Advert;
  /** Only what the member changed, so that everything else can follow a newer save. */
  changes: Partial<AdvertValues>;
  /** The `Idempotency-Key`, so that a retry after a lost answer publishes nothing new. */
  requestKey: string;
  unfinishedPhotos: number;
  /** By photo id. */
  uploadedAt?: Record<string, number>;
  /** Who filled a field in. One that the member has set, or emptied, takes no suggestion. */
  filledBy?: Partial<Record<ValueName, 'member' | 'suggestion'>>;
}

export interface DraftView {
  values: AdvertValues;
  /** The fields that hold a suggestion. */
  suggested?: ValueName[];
  /** Rises when the values are replaced, for the controls that read theirs only once. */
  generation: number;
  isRestored?: boolean;
  /** Those of a restored draft that were still uploading, or that the server has since dropped. */
  lostPhotos?: number;
  /** What a save from elsewhere has changed. */
  newer?: Partial<AdvertValues>;
}

const among =
  (photos: Photo[] = []) =>
  (photo: Photo) =>
    photos.some(({ _id }) => _id === photo._id);

/** An advert being written or edited, as a store that React subscribes to and the browser keeps. */
export class AdvertDraft {
  private draft: StoredDraft;
  private view: DraftView;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly store: DraftStore<StoredDraft>,
    private readonly locale: Locale,
    advert?: Advert,
    /** What a new advert starts with. That alone makes no draft. */
    private start: Partial<AdvertValues> = {},
  ) {
    this.draft = { base: advert, changes: {}, requestKey: randomKey(), unfinishedPhotos: 0 };
    this.view = { values: this.unchanged(), generation: 0 };
  }

  readonly snapshot = (): DraftView => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get base(): Advert | undefined {
    return this.draft.base;
  }

  get requestKey(): string {
    return this.draft.requestKey;
  }

  /** Where a new advert is, if it was started in no town. */
  startIn(town: AdvertValues['place']): void {
    if (this.base || !town || this.start.place) return;
    this.start = { ...this.start, place: town };
    this.view = { values: this.unchanged(), generation: this.view.generation + 1 };
  }

  /** Restores the stored draft, if any. Values already `typed` into the form win. */
  restore(typed: Partial<AdvertValues> = {}): void {
    const early = changesFrom(this.view.values, { ...this.view.values, ...typed });
    const [current, stored] = [this.base, this.store.read()];
    if (stored) {
      const { photos } = stored.changes;
      const kept = photos?.filter(
        (photo) => among(stored.base?.images)(photo) || isStillKept(stored.uploadedAt?.[photo._id]),
      );
      const lostPhotos = stored.unfinishedPhotos + (photos?.length ?? 0) - (kept?.length ?? 0);
      this.draft = { ...stored, unfinishedPhotos: 0 };
      this.replace(
        { ...stored.changes, ...(kept && { photos: kept }) },
        { isRestored: true, lostPhotos },
      );
      if (current && current.version > (stored.base?.version ?? 0)) this.follow(current);
    }
    this.set(early);
  }

  /** What the member chose. */
  set(values: Partial<AdvertValues>): void {
    this.fill(values, 'member');
  }

  /** Fills in what is blank or was suggested before, and answers with what it took. */
  suggest(offered: Partial<AdvertValues>): Partial<AdvertValues> {
    const given = changesFrom(valuesOf(undefined, this.locale), this.view.values);
    const isOpen = (name: ValueName): boolean => {
      const filler = this.draft.filledBy?.[name];
      return filler ? filler === 'suggestion' : !(name in given);
    };
    const taken = Object.fromEntries(
      Object.entries(offered).filter(([name]) => isOpen(name as ValueName)),
    );
    this.fill(taken, 'suggestion');
    return taken;
  }

  change(values: Partial<AdvertValues>, unfinishedPhotos = this.draft.unfinishedPhotos): void {
    const now = { ...this.view.values, ...values };
    const filled = Object.keys(changesFrom(valuesOf(undefined, this.locale), now)) as ValueName[];
    const suggested = filled.filter((name) => this.draft.filledBy?.[name] === 'suggestion');
    this.view = { ...this.view, values: now, suggested };
    const changes = changesFrom(this.unchanged(), this.view.values);
    const seen = Object.fromEntries(now.photos.map(({ _id }) => [_id, Date.now()]));
    const uploadedAt = { ...seen, ...this.draft.uploadedAt };
    this.draft = { ...this.draft, changes, unfinishedPhotos, uploadedAt };
    if (Object.keys(changes).length > 0 || unfinishedPhotos > 0) this.store.write(this.draft);
    else this.forget();
    for (const listener of this.listeners) listener();
  }

  /** Rebases the member's changes on a newer save, keeping the photo changes of both. */
  follow(latest: Advert): void {
    const { base, changes } = this.draft;
    const [wasThere, isThere] = [among(base?.images), among(latest.images)];
    const photos = changes.photos && [
      ...changes.photos.filter((photo) => isThere(photo) || !wasThere(photo)),
      ...latest.images.filter((photo) => !wasThere(photo) && !among(changes.photos)(photo)),
    ];
    const newer = changesFrom(valuesOf(base, this.locale), valuesOf(latest, this.locale));
    this.draft = { ...this.draft, base: latest };
    this.replace({ ...changes, ...(photos && { photos }) }, { ...this.view, newer });
  }

  /** Turns the draft into a second advert, without the photos that `first` was published with. */
  separateFrom(first: Advert): void {
    const photos = this.view.values.photos.filter((photo) => !among(first.images)(photo));
    this.draft = { ...this.draft, requestKey: randomKey() };
    this.replace({ ...this.draft.changes, photos });
  }

  discard(): void {
    this.forget();
    this.draft = { ...this.draft, requestKey: randomKey(), unfinishedPhotos: 0, filledBy: {} };
    this.replace({});
  }

  /** Removes the stored copy, unless another tab has put a draft of its own there. */
  forget(): void {
    if (this.store.read()?.requestKey === this.requestKey) this.store.discard();
  }

  private unchanged(): AdvertValues {
    return { ...valuesOf(this.base, this.locale), ...this.start };
  }

  private fill(values: Partial<AdvertValues>, filler: 'member' | 'suggestion'): void {
    const marks = Object.fromEntries(Object.keys(values).map((name) => [name, filler]));
    this.draft = { ...this.draft, filledBy: { ...this.draft.filledBy, ...marks } };
    this.change(values);
  }

  private replace(changes: Partial<AdvertValues>, notes: Partial<DraftView> = {}): void {
    const values = this.unchanged();
    this.view = { ...notes, values, generation: this.view.generation + 1 };
    this.change(changes);
  }
}
