import type { Photo } from '@/lib/photos/photo';
import type { Locale } from '@/lib/shared/locales';
import type { DraftStore } from '@/lib/ui/drafts';
import { Listeners } from '@/lib/ui/listeners';
import { randomKey } from '@/lib/ui/random-key';
import type { Advert } from '../schema';
import { changesFrom, valuesOf, type AdvertValues } from './advert-values';
import { copiedSources, isOwnWork, openTo, resolveSources, type Source } from './sources';
import type { SourcedValues, Sources } from './sources';
import { suggestedValues, wordsOf, type HeightAnswer } from './suggested-values';
import type { Advice } from './use-advice';

export interface StoredDraft {
  /** The advert that is being edited, as it was read. */
  base?: Advert;
  /** Only what the member changed, so that everything else can follow a newer save. */
  changes: Partial<AdvertValues>;
  /** The `Idempotency-Key`, so that a retry after a lost answer publishes nothing new. */
  requestKey: string;
  unfinishedPhotos: number;
  filledBy?: Sources;
  height?: HeightAnswer;
}

export interface DraftView extends SourcedValues {
  /** Rises when the values are replaced, for the controls that read theirs only once. */
  generation: number;
  height?: HeightAnswer;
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
  /** The text that the suggestions were last read from. */
  private readFrom?: string;
  private readonly listeners = new Listeners();

  constructor(
    private readonly store: DraftStore<StoredDraft>,
    readonly locale: Locale,
    advert?: Advert,
    /** What a new advert starts with. That alone makes no draft. */
    private start: Partial<AdvertValues> = {},
  ) {
    this.draft = { base: advert, changes: {}, requestKey: randomKey(), unfinishedPhotos: 0 };
    this.view = { ...resolveSources(this.unchanged(), this.sources, start), generation: 0 };
  }

  readonly snapshot = (): DraftView => this.view;

  readonly subscribe = this.listeners.subscribe;

  get base(): Advert | undefined {
    return this.draft.base;
  }

  get requestKey(): string {
    return this.draft.requestKey;
  }

  /** Whether the suggestions are those of the text as it stands. */
  get isRead(): boolean {
    return this.readFrom === wordsOf(this.view.values);
  }

  /** The values that the member typed or chose. */
  get ownWork(): Partial<AdvertValues> {
    const entries = Object.entries(this.draft.changes);
    return Object.fromEntries(entries.filter(([name]) => isOwnWork(name, this.sources)));
  }

  /** Where a new advert is, if it was started in no town. */
  startIn(town: AdvertValues['place']): void {
    if (this.base || !town || this.start.place) return;
    this.start = { ...this.start, place: town };
    this.view = { ...this.view, values: this.unchanged(), generation: this.view.generation + 1 };
  }

  /** Restores the stored draft, if any. Values already `typed` into the form win. */
  restore(typed: Partial<AdvertValues> = {}): void {
    const early = changesFrom(this.view.values, { ...this.view.values, ...typed });
    const [current, stored] = [this.base, this.store.read()];
    if (stored) {
      const base = current?.version === stored.base?.version ? current : stored.base;
      this.draft = { ...stored, base, unfinishedPhotos: 0 };
      this.replace(stored.changes, { isRestored: true, lostPhotos: stored.unfinishedPhotos });
      if (current && current.version > (stored.base?.version ?? 0)) this.follow(current);
    }
    this.set(early);
  }

  countLostPhotos(count: number): void {
    this.view = { ...this.view, lostPhotos: (this.view.lostPhotos ?? 0) + count };
    this.change({});
  }

  /** What the member chose. */
  set(values: Partial<AdvertValues>): void {
    this.fill(values, 'member');
  }

  /** Empties fields as if nobody had filled them, so that they take suggestions again. */
  clear(blanks: Partial<AdvertValues>): void {
    this.fill(blanks);
  }

  /** What the advice would change. An edit changes only what its owner does. */
  changesBy(advice: Advice): Partial<AdvertValues> {
    if (this.base) return {};
    const { values } = this.view;
    const offered = suggestedValues(advice, this.locale, this.draft.height);
    return changesFrom(values, { ...values, ...openTo(offered, values, this.sources, this.start) });
  }

  /** Takes the advice about the text as it stands, and answers with what that changed. */
  suggest(advice: Advice): Partial<AdvertValues> {
    const taken = this.changesBy(advice);
    this.readFrom = wordsOf(this.view.values);
    this.fill(taken, 'suggestion');
    return taken;
  }

  /** Settles the doubt that the advice has about the order of the measures. */
  answer(advice: Advice, height: HeightAnswer): void {
    this.draft = { ...this.draft, height };
    this.fill(this.changesBy(advice), 'suggestion');
  }

  change(changed: Partial<AdvertValues>, unfinishedPhotos = this.draft.unfinishedPhotos): void {
    const now = resolveSources({ ...this.view.values, ...changed }, this.sources, this.start);
    this.view = { ...this.view, ...now, height: this.draft.height };
    const changes = changesFrom(this.unchanged(), now.values);
    this.draft = { ...this.draft, changes, unfinishedPhotos };
    if (Object.keys(changes).length > 0 || unfinishedPhotos > 0) this.store.write(this.draft);
    else this.forget();
    this.listeners.notify();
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
    this.draft = { base: this.base, changes: {}, requestKey: randomKey(), unfinishedPhotos: 0 };
    this.replace({});
  }

  /** Removes the stored copy. */
  forget(): void {
    this.store.discard();
  }

  private get sources(): Sources {
    return { ...copiedSources(this.start), ...this.draft.filledBy };
  }

  private unchanged(): AdvertValues {
    return { ...valuesOf(this.base, this.locale), ...this.start };
  }

  private fill(values: Partial<AdvertValues>, source?: Source): void {
    const marks = Object.fromEntries(Object.keys(values).map((name) => [name, source]));
    this.draft = { ...this.draft, filledBy: { ...this.draft.filledBy, ...marks } };
    this.change(values);
  }

  private replace(changes: Partial<AdvertValues>, notes: Partial<DraftView> = {}): void {
    this.view = { ...notes, values: this.unchanged(), generation: this.view.generation + 1 };
    this.change(changes);
  }
}
