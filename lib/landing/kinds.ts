import { LOCALES, type Locale } from '@/lib/shared/locales';
import plurals from './kinds.json';

// The concepts of the glossary that have pages: goods, but not motifs such as `cat`. Each has its
// plural in English and in Spanish, which also gives its address, so a plural must not change.
const PLURALS = new Map<string, string[]>(Object.entries(plurals));

export const KINDS: string[] = [...PLURALS.keys()];

export function isKind(id: string): boolean {
  return PLURALS.has(id);
}

/** As it is written within a sentence. */
export function pluralOf(kind: string, locale: Locale): string {
  return PLURALS.get(kind)?.[LOCALES.indexOf(locale)] ?? kind;
}
