import type { Locale } from '@/lib/shared/locales';
import { lookUp } from './dictionary';
import { concepts } from './glossary';
import { allWordsOf } from './words';

function lemmasOf(terms: string[]): Set<string> {
  return new Set(terms.flatMap(allWordsOf).map(({ text }) => lookUp(text).lemma));
}

/** A list reads fifteen descriptions, and the start of one is enough. */
const SAMPLE_LENGTH = 200;

let vocabularies: Record<Locale, Set<string>> | undefined;

/** The language that more of a text's words belong to. Nothing when it could be either. */
export function languageOf(text: string): Locale | undefined {
  const { en, es } = (vocabularies ??= {
    en: lemmasOf(['with for the and', ...concepts.flatMap(({ english }) => english)]),
    es: lemmasOf(['vendo busco una', ...concepts.flatMap(({ spanish }) => spanish)]),
  });
  let lean = /[áéíóúñ]/i.test(text) ? 0.5 : 0;
  for (const lemma of lemmasOf([text])) lean += Number(es.has(lemma)) - Number(en.has(lemma));
  if (lean === 0) return undefined;
  return lean > 0 ? 'es' : 'en';
}

/** The languages of what a seller wrote. One that could be either is taken to be like the other. */
export function languagesOf({
  name,
  description,
}: Record<'name' | 'description', string>): Partial<Record<'name' | 'description', Locale>> {
  const [ofName, ofDescription] = [
    languageOf(name),
    languageOf(description.slice(0, SAMPLE_LENGTH)),
  ];
  return { name: ofName ?? ofDescription, description: ofDescription ?? ofName };
}
