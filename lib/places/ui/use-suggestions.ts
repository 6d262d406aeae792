import { useRef, useState } from 'react';
import { callApi } from '@/lib/ui/api';
import type { PlaceSuggestion } from '../place';

const TYPING_PAUSE_MS = 120;

interface Lookup {
  results: PlaceSuggestion[];
  obviousId?: string;
  failed?: true;
}

interface Suggestions {
  /** The latest answer. It stays while the next is on its way, so the list does not flicker. */
  lookup: Lookup | null;
  /** Resolves to nothing when a later call, or `forget`, has made the answer stale. */
  lookUp: (text: string) => Promise<Lookup | undefined>;
  lookUpSoon: (text: string) => void;
  forget: () => void;
}

export function useSuggestions(provinces: boolean): Suggestions {
  const [lookup, setLookup] = useState<Lookup | null>(null);
  const latest = useRef(0);

  async function lookUp(text: string): Promise<Lookup | undefined> {
    const turn = ++latest.current;
    const answer = await callApi('GET', '/api/places', { query: { q: text, provinces } }).catch(
      (): Lookup => ({
        results: [],
        failed: true,
      }),
    );
    if (turn !== latest.current) return undefined;
    setLookup(answer);
    return answer;
  }

  return {
    lookup,
    lookUp,
    lookUpSoon(text) {
      const turn = ++latest.current;
      setTimeout(() => {
        if (turn === latest.current) void lookUp(text);
      }, TYPING_PAUSE_MS);
    },
    forget() {
      latest.current++;
      setLookup(null);
    },
  };
}
