import type { Advert } from '@/lib/adverts/schema';
import { MAX_PHOTOS, type Photo } from '@/lib/photos/photo';
import { PhotoList, type Entry } from '@/lib/photos/ui/photo-list';
import type { sendPhoto } from '@/lib/photos/ui/send-photo';
import type { ChosenPlace } from '@/lib/places/place';
import type { Locale } from '@/lib/shared/locales';
import type { DraftStore } from '@/lib/ui/drafts';
import { Listeners } from '@/lib/ui/listeners';
import { BatchItem, type StoredItem } from './batch-item';

/** As many as a member may publish in an hour. */
export const MOST_PHOTOS = 100;

export interface StoredBatch {
  items: StoredItem[];
  /** A photo that had not been uploaded has only its key. */
  photos: { key: number; photo?: Photo }[];
  town: ChosenPlace | null;
}

export interface BatchView {
  items: BatchItem[];
  entries: Entry[];
  town: ChosenPlace | null;
  published: Advert[];
  isRestored?: boolean;
  lostPhotos?: number;
}

/** Pieces that are to be published together, as a store that React subscribes to and the browser keeps. */
export class Batch {
  private view: BatchView = { items: [], entries: [], town: null, published: [] };
  private uploads!: PhotoList;
  private readonly listeners = new Listeners();

  constructor(
    private readonly store: DraftStore<StoredBatch>,
    private readonly send: typeof sendPhoto,
    private readonly locale: Locale,
  ) {
    this.startWith([]);
  }

  readonly snapshot = (): BatchView => this.view;

  readonly subscribe = this.listeners.subscribe;

  /** Takes up the stored list. A new one starts in `town`. */
  restore(town: ChosenPlace | null): void {
    const stored = this.store.read();
    if (!stored) return this.show({ town });
    const kept = stored.photos.flatMap(({ key, photo }) => (photo ? { key, photo } : []));
    this.startWith(kept.map(({ photo }) => photo));
    // The new photo list numbers its entries from 0.
    const renumbered = <Part extends { photos: number[] }>(part: Part): Part => ({
      ...part,
      photos: part.photos
        .map((old) => kept.findIndex(({ key }) => key === old))
        .filter((key) => key >= 0),
    });
    const items = stored.items.map((item) =>
      this.newItem({ ...renumbered(item), joins: item.joins.map(renumbered) }),
    );
    const lostPhotos = stored.photos.length - kept.length;
    this.show({ items, town: stored.town, isRestored: true, lostPhotos });
  }

  /** For a photo that the server has dropped. Its piece stays. */
  losePhoto(photo: number): void {
    for (const item of this.items) item.photos = item.photos.filter((other) => other !== photo);
    this.uploads.remove(photo);
    this.show({ lostPhotos: (this.view.lostPhotos ?? 0) + 1 });
  }

  chooseTown(town: ChosenPlace | null): void {
    this.show({ town });
  }

  /** Each photo starts as a piece of its own. Answers how many found no room. */
  addPhotos(files: File[]): number {
    const before = this.uploads.entries().length;
    const count = this.uploads.add(files);
    const added = this.uploads.entries().slice(before);
    this.show({
      items: [...this.items, ...added.map(({ key }) => this.newItem({ photos: [key] }))],
    });
    return files.length - count;
  }

  addItem(): void {
    this.show({ items: [...this.items, this.newItem({})] });
  }

  entriesOf({ photos }: BatchItem): Entry[] {
    return photos.flatMap((photo) => this.view.entries.find(({ key }) => key === photo) ?? []);
  }

  joinWithPrevious(item: BatchItem): void {
    const previous = this.items[this.items.indexOf(item) - 1];
    if (!previous) return;
    previous.join(item);
    this.show({ items: this.items.filter((other) => other !== item) });
  }

  undoJoin(item: BatchItem): void {
    this.insertAfter(item, item.undoJoin());
  }

  splitOffLastPhoto(item: BatchItem): void {
    const photos = item.photos.slice(-1);
    item.photos = item.photos.slice(0, -1);
    this.insertAfter(item, { photos });
  }

  /** Within its piece or to another. A piece that is left with nothing goes. */
  movePhoto(photo: number, target: BatchItem, index: number): void {
    const others = target.photos.filter((other) => other !== photo);
    if (others.length >= MAX_PHOTOS) return;
    target.photos = others.toSpliced(index, 0, photo);
    this.takeOut(photo, target);
  }

  retryPhoto(photo: number): void {
    this.uploads.retry(photo);
  }

  removePhoto(photo: number): void {
    this.takeOut(photo);
    this.uploads.remove(photo);
  }

  /** Takes a piece off the list, as `published` or for good. */
  remove(item: BatchItem, published?: Advert): void {
    this.show({
      items: this.items.filter((other) => other !== item),
      published: this.view.published.concat(published ?? []),
    });
    for (const photo of item.photos) this.uploads.remove(photo);
  }

  discard(): void {
    const { entries } = this.view;
    this.show({ items: [] });
    for (const { key } of entries) this.uploads.remove(key);
  }

  /** Gives the photos that got no answer another try, and waits for them all. */
  finishUploads(): Promise<unknown> {
    this.uploads.retryUnanswered();
    return this.uploads.settled();
  }

  private get items(): BatchItem[] {
    return this.view.items;
  }

  private newItem(stored: Partial<StoredItem>): BatchItem {
    return new BatchItem(stored, this.locale, () => this.save());
  }

  private insertAfter(item: BatchItem, stored: Partial<StoredItem>): void {
    const at = this.items.indexOf(item) + 1;
    this.show({ items: this.items.toSpliced(at, 0, this.newItem(stored)) });
  }

  private takeOut(photo: number, except?: BatchItem): void {
    const holder = this.items.find((item) => item !== except && item.photos.includes(photo));
    if (holder) holder.photos = holder.photos.filter((other) => other !== photo);
    this.show({ items: this.items.filter((item) => !(item === holder && item.isBlank)) });
  }

  private startWith(photos: Photo[]): void {
    this.uploads = new PhotoList(photos, this.send, MOST_PHOTOS);
    this.uploads.subscribe(() => this.show({}));
  }

  private save(): void {
    const { items, entries, town } = this.view;
    if (items.length === 0) return this.store.discard();
    const photos = entries.map((entry) => ({
      key: entry.key,
      photo: entry.state === 'done' ? entry.photo : undefined,
    }));
    this.store.write({ items: items.map(({ stored }) => stored), photos, town });
  }

  private show(changes: Partial<BatchView>): void {
    this.view = { ...this.view, ...changes, entries: this.uploads.entries() };
    if (this.items.length === 0) this.view = { ...this.view, isRestored: undefined };
    this.save();
    this.listeners.notify();
  }
}
