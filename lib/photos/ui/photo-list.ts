import { ApiError } from '@/lib/ui/api';
import { Listeners } from '@/lib/ui/listeners';
import { MAX_PHOTO_BYTES, MAX_PHOTOS, type Photo } from '../photo';
import type { sendPhoto } from './send-photo';

// Leaves the browser connections for other things, and gets the first photos done first.
const AT_ONCE = 2;

type Stage =
  | { state: 'waiting' }
  | { state: 'sending'; progress: number; sending: AbortController }
  | { state: 'failed'; error: ApiError }
  | { state: 'done'; photo: Photo };

/** Photos that the advert already had have no `file`. */
export type Entry = { key: number; file?: File } & Stage;

/** The picker's photos and their uploads, as a store that React subscribes to. */
export class PhotoList {
  private current: Entry[];
  private nextKey = 0;
  private readonly listeners = new Listeners();

  constructor(
    initial: Photo[],
    private readonly send: typeof sendPhoto,
    private readonly most = MAX_PHOTOS,
  ) {
    this.current = initial.map((photo) => ({ key: this.nextKey++, state: 'done', photo }));
  }

  readonly entries = (): Entry[] => this.current;

  readonly subscribe = this.listeners.subscribe;

  uploaded(): Photo[] {
    return this.current.flatMap((entry) => (entry.state === 'done' ? [entry.photo] : []));
  }

  /** Adds as many as there is room for, and returns how many that was. */
  add(files: File[]): number {
    const room = Math.max(0, this.most - this.current.length);
    const added = files.slice(0, room).map((file): Entry => {
      const entry = { key: this.nextKey++, file };
      return file.size > MAX_PHOTO_BYTES
        ? { ...entry, state: 'failed', error: new ApiError(413) }
        : { ...entry, state: 'waiting' };
    });
    this.replace([...this.current, ...added]);
    return added.length;
  }

  retry(key: number): void {
    this.advance(key, { state: 'waiting' });
  }

  /** Sends again those that got no answer, as when the connection was away. */
  retryUnanswered(): void {
    for (const entry of this.current) {
      if (entry.state === 'failed' && entry.error.status === 0) this.retry(entry.key);
    }
  }

  remove(key: number): void {
    const removed = this.current.find((entry) => entry.key === key);
    this.replace(this.current.filter((entry) => entry !== removed));
    if (removed?.state === 'sending') removed.sending.abort();
  }

  move(key: number, index: number): void {
    const moved = this.current.find((entry) => entry.key === key);
    if (!moved) return;
    this.replace(this.current.filter((entry) => entry !== moved).toSpliced(index, 0, moved));
  }

  /** Waits for the uploads. The ids in order, or null if any photo has failed. */
  async settled(): Promise<string[] | null> {
    while (this.current.some(({ state }) => state === 'waiting' || state === 'sending')) {
      await new Promise<void>((resume) => {
        const stop = this.subscribe(() => {
          stop();
          resume();
        });
      });
    }
    const ids = this.uploaded().map(({ _id }) => _id);
    return ids.length === this.current.length ? ids : null;
  }

  private advance(key: number, stage: Stage): void {
    this.replace(
      this.current.map((entry) =>
        entry.key === key ? { key, file: entry.file, ...stage } : entry,
      ),
    );
  }

  private replace(entries: Entry[]): void {
    this.current = entries;
    this.listeners.notify();

    const next = entries.find(({ state }) => state === 'waiting');
    const hasRoom = entries.filter(({ state }) => state === 'sending').length < AT_ONCE;
    if (next?.file && hasRoom) this.start(next.key, next.file);
  }

  private start(key: number, file: File): void {
    const sending = new AbortController();
    const report = (progress: number): void =>
      this.advance(key, { state: 'sending', progress, sending });
    this.send(file, report, sending.signal).then(
      (photo) => this.advance(key, { state: 'done', photo }),
      (error: ApiError) => this.advance(key, { state: 'failed', error }),
    );
    report(0);
  }
}
