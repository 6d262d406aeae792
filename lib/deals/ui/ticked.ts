import { useMemo, useSyncExternalStore } from 'react';
import type { AdvertType } from '@/lib/shared/vocabulary';
import { recall, remember } from '@/lib/ui/storage';
import type { OfferPiece } from './offer-dialog';

export interface TickedPiece extends OfferPiece {
  type: AdvertType;
}

const listeners = new Set<() => void>();
// Where storage is forbidden, the ticks last as long as the page.
const inMemory = new Map<string, string>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The pieces of one owner that are ticked in this tab, which stay so from page to page. */
export function useTicked(ownerId: string): [TickedPiece[], (pieces: TickedPiece[]) => void] {
  const key = `ticked ${ownerId}`;
  const stored = useSyncExternalStore(
    subscribe,
    () => inMemory.get(key) ?? recall('sessionStorage', key) ?? '[]',
    () => '[]',
  );

  function save(pieces: TickedPiece[]): void {
    inMemory.set(key, JSON.stringify(pieces));
    remember('sessionStorage', key, JSON.stringify(pieces));
    for (const listener of listeners) listener();
  }

  return [useMemo(() => JSON.parse(stored) as TickedPiece[], [stored]), save];
}
