import type { Advert } from '@/lib/adverts/schema';
import { isStillKept, MAX_PHOTOS, type Photo } from '@/lib/photos/photo';
import { PhotoList, type Entry } from '@/lib/photos/ui/photo-list';
import type { sendPhoto } from '@/lib/photos/ui/send-photo';
import type { DraftStore } from '@/lib/ui/drafts';
import { randomKey } from '@/lib/ui/random-key';

/** As many as a member may publish in an hour. */
export const MOST_PHOTOS = 100;

export interface Words {
  name: string;
  price: string;
  free: string;
  description: string;
  tag: string;
  /** Until then, the tag follows the name. */
  isTagChosen?: boolean;
}

export interface BatchItem extends Words {
  /** Also its `Idempotency-Key`, so that a retry after a lost answer publishes nothing new. */
  key: string;
  /** Keys of the photo list's entries. */
  photos: number[];
}

type KeptPhoto = Photo & { uploadedAt: number };
/** A photo that had not been uploaded is null. */
export type StoredBatch = (Omit<BatchItem, 'photos'> & { photos: (KeptPhoto | null)[] })[];

export interface BatchView {
  pieces: (BatchItem & { entries: Entry[] })[];
  published: Advert[];
  isRestored?: boolean;
  lostPhotos?: number;
}

const NO_WORDS: Words = { name: '', price: '', free: '', description: '', tag: '' };
const newPiece = (photos: number[]): BatchItem => ({ ...NO_WORDS, key: randomKey(), photos });

export const isBlank = ({ name, price, description, photos }: BatchItem): boolean =>
  !(name || price || description) && photos.length === 0;

/** Pieces that are to be published together, as a store that React subscribes to and the browser keeps. */
export class Batch {
  private pieces: BatchItem[] = [];
  private view: BatchView = { pieces: [], published: [] };
  private uploads!: PhotoList;
  private readonly uploadedAt = new Map<string, number>();
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly store: DraftStore<StoredBatch>,
    private readonly send: typeof sendPhoto,
  ) {
    this.startWith([]);
  }

  readonly snapshot = (): BatchView => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  restore(): void {
    const stored = this.store.read();
    if (!stored) return;
    const all = stored.flatMap(({ photos }) => photos);
    const kept = all.filter((photo): photo is KeptPhoto => isStillKept(photo?.uploadedAt));
    for (const { _id, uploadedAt } of kept) this.uploadedAt.set(_id, uploadedAt);
    this.startWith(kept);
    const keysOf = (photos: unknown[]): number[] =>
      photos.map((photo) => kept.indexOf(photo as KeptPhoto)).filter((key) => key >= 0);
    this.view = { ...this.view, isRestored: true, lostPhotos: all.length - kept.length };
    this.show(stored.map((piece) => ({ ...piece, photos: keysOf(piece.photos) })));
  }

  /** Each photo starts as a piece of its own. Answers how many found no room. */
  addPhotos(files: File[]): number {
    const before = this.uploads.entries().length;
    const count = this.uploads.add(files);
    const added = this.uploads.entries().slice(before);
    this.show([...this.pieces, ...added.map(({ key }) => newPiece([key]))]);
    return files.length - count;
  }

  addPiece(): void {
    this.show([...this.pieces, newPiece([])]);
  }

  reword(key: string, words: Partial<Words>): void {
    this.show(this.pieces.map((piece) => (piece.key === key ? { ...piece, ...words } : piece)));
  }

  /** The earlier piece takes the photos, and any words that it lacks. */
  joinWithPrevious(key: string): void {
    const at = this.pieces.findIndex((piece) => piece.key === key);
    const [kept, joined] = [this.pieces[at - 1], this.pieces[at]];
    if (!kept || !joined) return;
    const typed = Object.fromEntries(Object.entries(kept).filter(([, value]) => value));
    const photos = [...kept.photos, ...joined.photos];
    this.show(this.pieces.toSpliced(at - 1, 2, { ...joined, ...typed, photos }));
  }

  splitOffLastPhoto(key: string): void {
    const split = ({ photos, ...rest }: BatchItem): BatchItem[] => [
      { ...rest, photos: photos.slice(0, -1) },
      newPiece(photos.slice(-1)),
    ];
    this.show(this.pieces.flatMap((piece) => (piece.key === key ? split(piece) : piece)));
  }

  /** Within its piece or to another. A piece that is left with nothing goes. */
  movePhoto(photo: number, key: string, index: number): void {
    const target = this.pieces.find((piece) => piece.key === key);
    const others = target?.photos.filter((other) => other !== photo);
    if (!others || others.length >= MAX_PHOTOS) return;
    this.takeOut(photo, (piece) =>
      piece.key === key ? { ...piece, photos: others.toSpliced(index, 0, photo) } : undefined,
    );
  }

  retryPhoto(photo: number): void {
    this.uploads.retry(photo);
  }

  removePhoto(photo: number): void {
    this.takeOut(photo);
    this.uploads.remove(photo);
  }

  /** Takes a piece off the list, as `published` or for good. */
  remove(key: string, published?: Advert): void {
    const photos = this.pieces.find((piece) => piece.key === key)?.photos ?? [];
    if (published) this.view = { ...this.view, published: [...this.view.published, published] };
    this.show(this.pieces.filter((piece) => piece.key !== key));
    for (const photo of photos) this.uploads.remove(photo);
  }

  discard(): void {
    for (const { key } of this.pieces) this.remove(key);
  }

  /** Gives the photos that got no answer another try, and waits for them all. */
  finishUploads(): Promise<unknown> {
    this.uploads.retryUnanswered();
    return this.uploads.settled();
  }

  private takeOut(photo: number, instead?: (piece: BatchItem) => BatchItem | undefined): void {
    const without = (piece: BatchItem): BatchItem[] => {
      const left = { ...piece, photos: piece.photos.filter((other) => other !== photo) };
      return piece.photos.includes(photo) && isBlank(left) ? [] : [left];
    };
    this.show(this.pieces.flatMap((piece) => instead?.(piece) ?? without(piece)));
  }

  private startWith(photos: Photo[]): void {
    this.uploads = new PhotoList(photos, this.send, MOST_PHOTOS);
    this.uploads.subscribe(() => this.show(this.pieces));
  }

  private keep(entry: Entry): KeptPhoto | null {
    if (entry.state !== 'done') return null;
    const uploadedAt = this.uploadedAt.get(entry.photo._id) ?? Date.now();
    this.uploadedAt.set(entry.photo._id, uploadedAt);
    return { ...entry.photo, uploadedAt };
  }

  private show(pieces: BatchItem[]): void {
    const byKey = new Map(this.uploads.entries().map((entry) => [entry.key, entry]));
    const shown = pieces.map((piece) => ({
      ...piece,
      entries: piece.photos.flatMap((key) => byKey.get(key) ?? []),
    }));
    this.pieces = pieces;
    if (pieces.length === 0) {
      this.view = { pieces: [], published: this.view.published };
      this.store.discard();
    } else {
      this.view = { ...this.view, pieces: shown };
      this.store.write(
        shown.map(({ entries, ...piece }) => ({
          ...piece,
          photos: entries.map((entry) => this.keep(entry)),
        })),
      );
    }
    for (const listener of this.listeners) listener();
  }
}
