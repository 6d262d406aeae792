import { useSyncExternalStore } from 'react';
import { callApi } from '@/lib/ui/api';
import { Listeners } from '@/lib/ui/listeners';
import { useReaderState } from '@/lib/ui/reader-state';

interface Mark {
  shown: boolean;
  stored: boolean;
  /** Changes go out one at a time, so the last click is the one that stays. */
  queue: Promise<void>;
}

// Outlives a page, so a list that the back button restores shows hearts changed since.
const marks = new Map<string, Mark>();
const listeners = new Listeners();

function show(mark: Mark, isFavorite: boolean): void {
  mark.shown = isFavorite;
  listeners.notify();
}

async function store(advertId: string, mark: Mark): Promise<void> {
  const wanted = mark.shown;
  if (wanted === mark.stored) return;
  try {
    await callApi(wanted ? 'POST' : 'DELETE', '/api/favorites/{id}', {
      params: { id: advertId },
      keepalive: true,
    });
    mark.stored = wanted;
  } catch (error) {
    console.error('Could not change a favorite', error);
    show(mark, mark.stored);
  }
}

function toggle(advertId: string, rendered: boolean): void {
  const mark = marks.get(advertId) ?? {
    shown: rendered,
    stored: rendered,
    queue: Promise.resolve(),
  };
  marks.set(advertId, mark);
  show(mark, !mark.shown);
  mark.queue = mark.queue.then(() => store(advertId, mark));
}

/** Marks a favorite from outside its heart button, and updates the button. */
export async function keepAsFavorite(advertId: string): Promise<void> {
  await callApi('POST', '/api/favorites/{id}', { params: { id: advertId } });
  const mark = { shown: true, stored: true, queue: Promise.resolve() };
  marks.set(advertId, mark);
  show(mark, true);
}

/** Whether the advert is a favorite, and a toggle that shows at once and rolls back on failure. */
export function useFavorite(advertId: string, marked?: boolean): [boolean, () => void] {
  const fact = useReaderState('favorite', marked === undefined ? advertId : undefined);
  const rendered = marked ?? !!fact;
  const isFavorite = useSyncExternalStore(
    listeners.subscribe,
    () => marks.get(advertId)?.shown ?? rendered,
    () => rendered,
  );
  return [isFavorite, () => toggle(advertId, rendered)];
}
