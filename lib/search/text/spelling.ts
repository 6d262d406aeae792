import { LRUCache } from 'lru-cache';
import lookalikes from '../glossary/lookalikes.json';
import { completionsOf, lookUp, spellings } from './dictionary';
import { masculinesOf, singularsOf } from './inflection';
import { fold, isFiller } from './words';

const MAX_SUGGESTIONS = 4;
/** A suggestion that costs this many edits more than the best is dropped. */
const MAX_EXTRA_COST = 0.75;
/** A shorter word that is one slip from a glossary word is as likely to be a brand. */
const SURE_LENGTH = 7;
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

let lookalikeWords: Set<string> | undefined;

/** Too rare to count as finished (`arma` may be `armario`), yet a word, and so not a mistake. */
function isLookalike(word: string): boolean {
  const words = (lookalikeWords ??= new Set(lookalikes.words.flatMap((line) => line.split(' '))));
  const forms = [word, ...singularsOf(word)];
  // The lists give no feminines. A short word is too often one by accident: `sila`, of `silo`.
  const masculines = forms.filter((form) => form.length > 5).flatMap(masculinesOf);
  return [...forms, ...masculines].some((form) => words.has(form));
}

/** Whether a word is unknown, and long enough that a guess at it means something. */
export function mayBeMisspelt(word: string): boolean {
  if (!/^[a-zñ]{3,24}$/.test(word) || isFiller(word)) return false;
  return !lookUp(word).isReal && !isLookalike(word.replaceAll('ñ', 'n'));
}

/** Merges the letters that sound alike, which people swap most: `siya`, `havitación`, `mirrer`. */
function soundOf(word: string): string {
  return word
    .replace(/ll/g, 'y')
    .replace(/(.)\1/g, '$1')
    .replace(/ph/g, 'f')
    .replace(/(?<![cst])h/g, '')
    .replace(/v/g, 'b')
    .replace(/n(?=[bp])/g, 'm')
    .replace(/g(?=[ei])/g, 'j')
    .replace(/z|c(?=[ei])/g, 's')
    .replace(/qu|ck|c(?!h)/g, 'k');
}

/** Letters added, dropped, changed or swapped with a neighbour. */
function editsBetween(one: string, other: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: other.length + 1 }, (_, at) => at);
  for (let row = 1; row <= one.length; row++) {
    const current = [row];
    for (let column = 1; column <= other.length; column++) {
      const swapped = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      current[column] = Math.min(
        (last[column] ?? 0) + 1,
        (current[column - 1] ?? 0) + 1,
        (last[column - 1] ?? 0) + Number(one[row - 1] !== other[column - 1]),
        swapped ? (beforeLast[column - 2] ?? 0) + 1 : Infinity,
      );
    }
    [beforeLast, last] = [last, current];
  }
  return last[other.length] ?? 0;
}

/** Every string that is one typo away. */
export function typosOf(word: string): string[] {
  return Array.from({ length: word.length + 1 }, (_, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at)];
    return [
      before + after.slice(1),
      before + after.slice(1, 2) + after.slice(0, 1) + after.slice(2),
      ...ALPHABET.flatMap((letter) => [before + letter + after, before + letter + after.slice(1)]),
    ];
  }).flat();
}

interface Candidate {
  spelling: string;
  plain: string;
  sound: string;
}

function candidate(spelling: string): Candidate {
  const plain = fold(spelling).replaceAll('ñ', 'n');
  return { spelling, plain, sound: soundOf(plain) };
}

/** Sellers and buyers write plurals and feminines, which the glossary leaves out. */
function formsOf(spelling: string): string[] {
  if (lookUp(fold(spelling)).concepts.length === 0) return [spelling];
  const stressless = spelling.replace(/[áéíóú](?=[ns]$)/, fold);
  const feminine = spelling.replace(/o$/, 'a');
  const plural = /([nrlds]|[cs]h|x)$/.test(spelling) ? `${stressless}es` : `${spelling}s`;
  return [...new Set([spelling, plural, `${stressless}s`, feminine, `${feminine}s`])];
}

let dictionary: Candidate[] | undefined;

/** Two or three words typed without their spaces: `coffeetable`, `mesadecentro`. */
function splitsOf(word: string): string[] {
  const isWord = (part: string): boolean => part.length > 2 && lookUp(part).isReal;
  return [...word].flatMap((_, at) => {
    const [first, rest] = [word.slice(0, at), word.slice(at)];
    if (!isWord(first)) return [];
    if (isWord(rest)) return [`${first} ${rest}`];
    return rest.startsWith('de') && isWord(rest.slice(2)) ? [`${first} de ${rest.slice(2)}`] : [];
  });
}

/** What an unknown word may have meant, likeliest first. `inUse` are words from adverts. */
export function suggestionsFor(word: string, inUse: string[]): string[] {
  dictionary ??= [...spellings.values()].flatMap(formsOf).map(candidate);
  const typed = candidate(word);
  const allowed = word.length < 4 ? 0 : word.length < 7 ? 1 : 2;
  const letters = new Set(typed.plain);

  const scored = [...dictionary, ...inUse.map(candidate)].flatMap(({ spelling, plain, sound }) => {
    const soundsAlike = sound === typed.sound;
    if (!soundsAlike && Math.abs(plain.length - word.length) > allowed) return [];
    let strangers = 0;
    for (const letter of plain) if (!letters.has(letter)) strangers++;
    if (!soundsAlike && strangers > allowed) return [];
    const edits = soundsAlike ? 0.5 : editsBetween(typed.plain, plain);
    if (!soundsAlike && edits > allowed) return [];
    // The first letter is seldom the wrong one, and people search for what the glossary names.
    const { lemma, concepts } = lookUp(plain);
    const doubt = (plain[0] === word[0] ? 0 : 0.3) + (concepts.length > 0 ? 0 : 0.2);
    return [{ spelling, lemma, cost: edits + doubt + strangers / 20 }];
  });
  scored.push(...splitsOf(word).map((spelling) => ({ spelling, lemma: spelling, cost: 1.6 })));

  const [best] = scored.sort((one, other) => one.cost - other.cost);
  return scored
    .filter(({ cost }) => cost - (best?.cost ?? 0) < MAX_EXTRA_COST)
    .filter(({ lemma }, at) => scored.findIndex((other) => other.lemma === lemma) === at)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ spelling }) => spelling);
}

function findSureSpelling(word: string): string {
  if (word.length < 5 || !mayBeMisspelt(word) || completionsOf(word).length > 0) return word;
  const [best = word] = suggestionsFor(word, []);
  const [typed, meant] = [candidate(word), candidate(best)];
  const isSlip = word.length >= SURE_LENGTH && editsBetween(typed.plain, meant.plain) === 1;
  const isSure = isSlip || typed.sound === meant.sound;
  return isSure && lookUp(meant.plain).concepts.length > 0 ? best : word;
}

const sureSpellings = new LRUCache<string, string>({ max: 5000, memoMethod: findSureSpelling });

/** The glossary word that this one misspells beyond doubt, even if sellers write it too. Or itself. */
export function sureSpellingOf(word: string): string {
  return sureSpellings.memo(word);
}
