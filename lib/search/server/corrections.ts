import { keysOfWord, WORD_MARK } from '../text/keys';
import { stemOf } from '../text/inflection';
import { mayBeMisspelt, slipsOf, suggestionsFor } from '../text/spelling';
import { fold } from '../text/words';
import { scan } from './scans';

const WORD = /[\p{L}\p{M}\d]+/gu;
const MAX_UNKNOWN_WORDS = 3;
const MAX_CORRECTIONS = 6;
const NAMES_TO_READ = 20;

async function namesWith(keys: string[], limit: number): Promise<string[]> {
  const found = await scan<{ name: string }>('newest', [
    { $match: { keys: { $in: keys } } },
    { $limit: limit },
    { $project: { name: 1 } },
  ]);
  return found.map(({ name }) => name);
}

/** What a word may have meant, from the dictionary and from adverts. Nothing if a seller uses it. */
async function meaningsOf(word: string): Promise<string[]> {
  if ((await namesWith(keysOfWord(word), 1)).length > 0) return [];
  const nearby = new Set(slipsOf(word).map((slip) => WORD_MARK + stemOf(slip)));
  const names = await namesWith([...nearby], NAMES_TO_READ);
  return suggestionsFor(word, names.join(' ').toLowerCase().match(WORD) ?? []);
}

/** The search with its unknown words respelled, in the likeliest few ways. */
export async function correctionsOf(search: string): Promise<string[]> {
  const unknown = [...new Set(search.match(WORD)?.map(fold))].filter(mayBeMisspelt);
  if (unknown.length > MAX_UNKNOWN_WORDS) return [];

  let readings = [{ text: search, doubt: 0 }];
  for (const word of unknown) {
    const meanings = await meaningsOf(word);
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
