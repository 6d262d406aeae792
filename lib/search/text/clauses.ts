import type { Words } from '../filters';
import { completionsOf, isFragment, lookUp } from './dictionary';
import { broaderThan } from './glossary';
import { hyphenatedIn, keysInFinish, keysOfWord, WORD_MARK } from './keys';
import { phrasesEndingIn, phrasesInSearch, thingsStartingWith, type PhraseMatch } from './phrases';
import { allWordsOf, isFiller, wordsOf, type Word } from './words';

/** What one word of a search asks of a name: any of these keys, or a key with such a start. */
export interface Clause {
  keys: string[];
  starts: string[];
}

export interface Reading {
  /** Takes the last word as whole, as it is when the search is a Wanted advert's name. */
  finished?: boolean;
  /** Words that were corrected, to how they were typed: a seller may have written that too. */
  misspelt?: Map<string, string>;
}

/**
 * Lets the last word stand for what it may become, unless it is already a word or a number.
 * Returns the phrases that it may be finishing. Even a filler may do that: `floor la`.
 */
function complete(search: string, words: Word[], clause: Clause): PhraseMatch[] {
  const last = allWordsOf(search).at(-1);
  if (!last || !/^\p{L}/u.test(last.text)) return [];
  const { text } = last;
  const { lemma, concepts, isReal, isGuess } = lookUp(text);
  const isFinished = isFiller(text) || (isReal && !isGuess);
  if (isFinished && concepts.length > 0) return [];

  const completions = completionsOf(text);
  if (!isFinished) {
    clause.keys.push(...completions.flatMap((entry) => entry.concepts));
    clause.starts.push(WORD_MARK + text.replaceAll('ñ', 'n'));
  }
  if (words.length === 1 && isFragment(text)) clause.keys.push(...thingsStartingWith(lemma));
  const endings = new Set(completions.map((entry) => entry.lemma));
  return phrasesEndingIn(isFiller(text) ? [...words, last] : words, endings);
}

/** A name with a narrower concept has the broader one too, so asking for both adds nothing. */
function simplified({ keys, starts }: Clause): Clause {
  const all = new Set(keys);
  const isCovered = (key: string): boolean =>
    broaderThan(key).some((broader) => all.has(broader)) ||
    starts.some((start) => key.startsWith(start));
  return { keys: [...all].filter((key) => !isCovered(key)).sort(), starts };
}

/**
 * What a name must satisfy to match a search: every clause. A phrase's concept is offered to each
 * of its words, so `bedside table` is met by a nightstand or by the two words apart.
 */
export function clausesOf(search: string, { finished, misspelt }: Reading = {}): Clause[] {
  const words = wordsOf(search);
  if (words.length === 0) {
    // Fillers are ignored, which leaves everything. Punctuation asks for something no name has.
    const asksNothing = !finished && (search.trim() === '' || allWordsOf(search).length > 0);
    return asksNothing ? [] : [{ keys: [], starts: [] }];
  }

  const clauses = words.map(({ text, aliases }): Clause => ({
    keys: [
      ...[text, misspelt?.get(text) ?? text, ...aliases].flatMap(keysOfWord),
      ...keysInFinish(text),
    ],
    starts: [],
  }));
  const phrases = [...phrasesInSearch(words), ...hyphenatedIn(words)];
  const last = clauses.at(-1);
  if (last && !finished) phrases.push(...complete(search, words, last));
  for (const { concept, positions } of phrases) {
    for (const at of positions) clauses[at]?.keys.push(concept);
  }
  const distinct = new Map(clauses.map(simplified).map((one) => [JSON.stringify(one), one]));
  return [...distinct.values()];
}

/** What a search asks of an advert's name, and of its name or description. */
export interface Demand {
  inName: Clause[];
  anywhere: Clause[];
  /** What kind of thing `anywhere` is about, when it also says more. */
  thing?: Clause;
}

export function demandOf({ name, q }: Words, reading?: Reading): Demand {
  const read = (text?: string): Clause[] => (text === undefined ? [] : clausesOf(text, reading));
  return { inName: read(name), anywhere: read(q) };
}

export function satisfies(keys: string[], clause: Clause): boolean {
  return keys.some(
    (key) => clause.keys.includes(key) || clause.starts.some((start) => key.startsWith(start)),
  );
}

export function satisfiesAll(keys: string[], clauses: Clause[]): boolean {
  return clauses.every((clause) => satisfies(keys, clause));
}
