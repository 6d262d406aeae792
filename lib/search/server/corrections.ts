import { keysOfWord, WORD_MARK } from '../text/keys';
import { stemOf } from '../text/inflection';
import { mayBeMisspelt, typosOf, suggestionsFor, sureSpellingOf } from '../text/spelling';
import { subjectOf } from '../text/subject';
import { fold } from '../text/words';
import { countUpTo, runScan } from './scans';

const WORD = /[\p{L}\p{M}\p{Cf}\d]+/gu;
const MAX_UNKNOWN_WORDS = 3;
const MAX_CORRECTIONS = 6;
const NAMES_TO_READ = 20;

type Field = 'name' | 'q';

async function namesWith(keys: string[], limit: number): Promise<string[]> {
  const found = await runScan<{ name: string }>(
    { index: 'newest', match: { keys: { $in: keys } } },
    [{ $limit: limit }, { $project: { name: 1 } }],
  );
  return found.map(({ name }) => name);
}

async function isInUse(word: string, field: Field): Promise<boolean> {
  const $in = keysOfWord(word);
  if ((await namesWith($in, 1)).length > 0) return true;
  return (
    field === 'q' && (await countUpTo({ index: 'mentions', match: { words: { $in } } }, 1)) > 0
  );
}

/** Corrections for a word, from the dictionary and from adverts. None if a seller may have meant it. */
async function meaningsOf(word: string, field: Field): Promise<string[]> {
  if (sureSpellingOf(word) === word && (await isInUse(word, field))) return [];
  const nearby = new Set(typosOf(word).map((slip) => WORD_MARK + stemOf(slip)));
  const names = await namesWith([...nearby], NAMES_TO_READ);
  return suggestionsFor(word, names.join(' ').toLowerCase().match(WORD) ?? []);
}

function isClose(word: string, meaning: string): boolean {
  const joined = fold(meaning).replaceAll(' ', '');
  return typosOf(word).includes(joined) || sureSpellingOf(word) === meaning;
}

/** The search with its unknown words respelled, in the likeliest few ways. */
export async function correctionsOf(search: string, field: Field): Promise<string[]> {
  const unknown = [...new Set(search.match(WORD)?.map(fold))].filter(mayBeMisspelt);
  if (unknown.length > MAX_UNKNOWN_WORDS) return [];

  // Beside a thing, an unknown word of `q` is often a make. It is better dropped than guessed at.
  const mayDrop = field === 'q' && !!subjectOf(search).thing;
  let readings = [{ text: search, doubt: 0 }];
  for (const word of unknown) {
    const meanings = (await meaningsOf(word, field)).filter(
      (meaning) => !mayDrop || isClose(word, meaning),
    );
    if (meanings.length === 0) continue;
    // The last word may be unfinished rather than wrong.
    if (unknown.length > 1 && fold(search).endsWith(word)) meanings.splice(1, 0, word);
    readings = readings.flatMap(({ text, doubt }) =>
      meanings.map((meaning, rank) => ({
        text: text.replace(WORD, (typed) => (fold(typed) === word ? meaning : typed)),
        doubt: doubt + rank,
      })),
    );
  }
  return readings
    .filter(({ text }) => text !== search)
    .sort((one, other) => one.doubt - other.doubt)
    .slice(0, MAX_CORRECTIONS)
    .map(({ text }) => text);
}

/** The search with the words respelled that are wrong beyond doubt, and how each was typed. */
export function sureCorrectionOf(search: string): { text: string; misspelt: Map<string, string> } {
  const misspelt = new Map<string, string>();
  const text = search.replace(WORD, (typed) => {
    const word = fold(typed);
    const meant = misspelt.size < MAX_UNKNOWN_WORDS ? sureSpellingOf(word) : word;
    if (meant === word) return typed;
    misspelt.set(fold(meant), word);
    return meant;
  });
  return { text, misspelt };
}
