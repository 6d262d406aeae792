import { createHash } from 'node:crypto';
import realWords from '../glossary/real-words.json';
import { adjectiveSenses, completionsOf, isFragment, lookUp } from './dictionary';
import { broaderThan, concepts, findConcept } from './glossary';
import {
  isFinish,
  lentToFinishes,
  phrasesEndingIn,
  phrasesIn,
  phrasesInSearch,
  thingsStartingWith,
  type PhraseMatch,
} from './phrases';
import { allWordsOf, isFiller, wordsOf, type Word } from './words';

/** Raise this when a change to the code gives a name different keys or pairs. */
const RULES_VERSION = 1;

/** Stored keys and anchors of any other version must be rebuilt. */
export const KEYS_VERSION: string = createHash('sha256')
  .update(JSON.stringify([RULES_VERSION, concepts, realWords]))
  .digest('base64url')
  .slice(0, 8);

/** Begins the key of a word that names no concept. A concept's key is its id. */
export const WORD_MARK = '~';

/** What one word of a search asks of a name: any of these keys, or a key with such a start. */
export interface Clause {
  keys: string[];
  starts: string[];
}

export interface Reading {
  /** Takes the last word as whole, as it is when the search is a Wanted advert's name. */
  finished?: boolean;
}

export function keysOfWord(word: string): string[] {
  const { lemma, concepts } = lookUp(word);
  return concepts.length > 0 ? concepts : [WORD_MARK + lemma];
}

/**
 * In a colour or a material, the name of a thing is only a word: `light oak` is found by `light`,
 * but not by `lámpara`, and `verde botella` not by `glassware`.
 */
function keysInFinish(word: string): string[] {
  const { lemma, concepts } = lookUp(word);
  if (!lentToFinishes.has(lemma)) return keysOfWord(word);
  return [WORD_MARK + lemma, ...concepts.filter((id) => !findConcept(id)?.isThing)];
}

/** `anti-manchas` is also `antimanchas`. */
function hyphenatedIn(words: Word[]): PhraseMatch[] {
  return words.flatMap(({ text, hyphenated }, at) =>
    hyphenated && at > 0
      ? keysOfWord(`${words[at - 1]?.text}${text}`).map((concept) => ({
          concept,
          positions: [at - 1, at],
        }))
      : [],
  );
}

/** Everything an advert's name can be found by: its words, its phrases and what they are kinds of. */
export function keysOfName(name: string): string[] {
  const words = wordsOf(name);
  const phrases = [...phrasesIn(words), ...hyphenatedIn(words)];
  const inFinish = new Set(
    phrases.filter(({ concept }) => isFinish(concept)).flatMap(({ positions }) => positions),
  );
  const keys = [
    ...words.flatMap(({ text }, at) => (inFinish.has(at) ? keysInFinish(text) : keysOfWord(text))),
    ...words.slice(1).flatMap(({ text }) => adjectiveSenses(lookUp(text).lemma)),
    ...phrases.map(({ concept }) => concept),
  ];
  return [...new Set(keys.flatMap((key) => [key, ...broaderThan(key)]))];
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
export function clausesOf(search: string, { finished }: Reading = {}): Clause[] {
  const words = wordsOf(search);
  if (words.length === 0) {
    // Fillers are ignored, which leaves everything. Punctuation asks for something no name has.
    const asksNothing = !finished && (search.trim() === '' || allWordsOf(search).length > 0);
    return asksNothing ? [] : [{ keys: [], starts: [] }];
  }

  const clauses = words.map(({ text }): Clause => ({
    keys: [...keysOfWord(text), ...keysInFinish(text)],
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

export function satisfies(keys: string[], clause: Clause): boolean {
  return keys.some(
    (key) => clause.keys.includes(key) || clause.starts.some((start) => key.startsWith(start)),
  );
}
