import { useMemo, useState, useSyncExternalStore } from 'react';
import type { Photo } from '@/lib/photos/photo';
import type { Locale } from '@/lib/shared/locales';
import { recall, remember } from '@/lib/ui/storage';
import type { Advert } from '../schema';

/** What the advert form holds. */
export interface Draft {
  fields: Partial<Record<string, string[]>>;
  photos: Photo[];
  place: { id: string; name: string } | null;
  /** Part of the `Idempotency-Key`, so a retry after a lost answer publishes nothing new. */
  requestKey: string;
  /** Whether the key has gone out, and so may have published what the form held then. */
  wasSent?: boolean;
}

// `crypto.randomUUID` is missing on plain http.
function newRequestKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

function draftOf(advert: Advert | undefined, locale: Locale): Draft {
  const typed = (number: number | undefined, decimals?: number): string[] => {
    const text =
      decimals && !Number.isInteger(number) ? number?.toFixed(decimals) : number?.toString();
    return text ? [locale === 'es' ? text.replace('.', ',') : text] : [];
  };
  return {
    fields: advert
      ? {
          name: [advert.name],
          description: [advert.description],
          price: typed(advert.price, 2),
          type: [advert.type],
          tags: advert.tags,
          condition: advert.condition && [advert.condition],
          widthCm: typed(advert.widthCm),
          depthCm: typed(advert.depthCm),
          heightCm: typed(advert.heightCm),
          comesApart: advert.comesApart === undefined ? [] : [String(advert.comesApart)],
        }
      : { type: ['sell'] },
    photos: advert?.images ?? [],
    place: advert?.place ?? null,
    requestKey: newRequestKey(),
  };
}

export function fieldsOfForm(form: HTMLFormElement): Draft['fields'] {
  const data = new FormData(form);
  const textsOf = (name: string): string[] =>
    data.getAll(name).filter((value) => typeof value === 'string');
  return Object.fromEntries([...data.keys()].map((name) => [name, textsOf(name)]));
}

interface DraftKeeper {
  initial: Draft;
  isRestored: boolean;
  save: (change: Partial<Draft>) => void;
  discard: () => void;
}

function createStore(storageKey: string): { readOnce: () => string | null } {
  let found: string | null | undefined;
  return {
    readOnce: () => (found === undefined ? (found = recall('sessionStorage', storageKey)) : found),
  };
}

/** Keeps the form over a reload, a change of language or a new login, for as long as the tab lives. */
export function useDraft(key: string, advert: Advert | undefined, locale: Locale): DraftKeeper {
  const storageKey = `advert-draft ${key}`;
  const [{ readOnce }] = useState(() => createStore(storageKey));
  const [fresh] = useState(() => draftOf(advert, locale));
  const stored = useSyncExternalStore(
    () => () => undefined,
    readOnce,
    () => null,
  );
  const initial = useMemo(() => (stored ? (JSON.parse(stored) as Draft) : fresh), [stored, fresh]);

  return {
    initial,
    isRestored: stored !== null,
    save(change) {
      const latest = recall('sessionStorage', storageKey);
      const draft = { ...(latest ? (JSON.parse(latest) as Draft) : initial), ...change };
      remember('sessionStorage', storageKey, JSON.stringify(draft));
    },
    discard: () => remember('sessionStorage', storageKey, null),
  };
}
