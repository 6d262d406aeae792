import { useEffect, useSyncExternalStore } from 'react';
import { Listeners } from './listeners';
import { MAX_STATE_KEYS, type StateName, type ReaderState } from '@/lib/shared/reader-state';
import type { Locale } from '@/lib/shared/locales';
import { callApi, type ApiError } from './api';

const RETRY_MS = 5000;

interface Reader {
  _id: string;
  language: Locale;
}

const listeners = new Listeners();
const known = new Map<string, unknown>();
let reader: Reader | undefined;
let unsent: Set<string> | undefined;

async function send(keys: string[]): Promise<void> {
  try {
    const query = { ask: keys.join() };
    const answer = await callApi('GET', '/api/users/me/facts', { query });
    reader = answer.reader;
    for (const key of keys) known.set(key, answer.facts[key] ?? null);
    listeners.notify();
  } catch (error) {
    console.warn('What is personal on this page could not be read.', error);
    const { status } = error as ApiError;
    if (status === 0 || status >= 500) setTimeout(() => ask(keys), RETRY_MS);
  }
}

/** All the components that appear together ask in one call. */
function ask(keys: string[]): void {
  if (!unsent) {
    const batch = (unsent = new Set());
    queueMicrotask(() => {
      unsent = undefined;
      const all = [...batch];
      do void send(all.splice(0, MAX_STATE_KEYS));
      while (all.length > 0);
    });
  }
  for (const key of keys) unsent.add(key);
}

const unknownYet = (): undefined => undefined;

/**
 * A value for the member who is reading: undefined until it is known, and null if there is none. It
 * is asked for each time the component appears, unless `id` is missing. Leave room for what it shows.
 */
export function useReaderState<Name extends StateName>(
  name: Name,
  id: string | undefined,
): ReaderState[Name] | null | undefined {
  const key = id ? `${name}:${id}` : '';
  useEffect(() => {
    if (key) ask([key]);
  }, [key]);
  const read = (): ReaderState[Name] | undefined => known.get(key) as ReaderState[Name] | undefined;
  return useSyncExternalStore(listeners.subscribe, read, unknownYet);
}

/** The member who is reading, once that is known. */
export function useReader(isMember = true): Reader | undefined {
  useEffect(() => {
    if (isMember) ask([]);
  }, [isMember]);
  return useSyncExternalStore(
    listeners.subscribe,
    () => (isMember ? reader : undefined),
    unknownYet,
  );
}
