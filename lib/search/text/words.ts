import { stripAccents } from '@/lib/shared/text';

/** Words that join two different things, so no phrase runs across them: `mesa con luz`. */
const JOINERS = new Set('con y e o u with and or plus'.split(' '));

const FILLERS = new Set(
  [
    'a al de del el en la las lo los mi mis muy para por que se su sus un una unas unos tipo',
    'an at by for from in my of on some the to very',
    'vendo vende venden venta busco busca buscando compro necesito',
    'sale selling wanted looking x cm cms',
  ].flatMap((line) => line.split(' ')),
);

// Scripts written without spaces are searched character by character, and so are emoji.
const LONE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{Extended_Pictographic}`;
const LETTER = String.raw`(?![${LONE}])\p{L}\p{M}*`;
const TOKEN = new RegExp(
  String.raw`\d+(?:[.,]\d{1,2}(?!\d))?|x(?=\d)|[${LONE}]|${LETTER}(?:${LETTER}|\d)*|[,;+&()]`,
  'gu',
);

export interface Word {
  /** In lower case and without accents, but with its ñ. */
  text: string;
  /** Words share a part until a comma or a word such as `with` comes between them. */
  part: number;
  /** Whether a hyphen ties it to the word before. */
  hyphenated: boolean;
}

/** Drops case, accents and apostrophes. The ñ stays, because `cuña` is not `cuna`. */
export function fold(text: string): string {
  return text
    .replace(/['’´`]s\b/gi, '')
    .replace(/[®™©]/g, ' ')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^ -~ñ]+/g, (run) => stripAccents(run).normalize('NFC'))
    .replace(/l·l/g, 'll')
    .replace(/ø/g, 'o')
    .replace(/æ/g, 'ae')
    .replace(/ß/g, 'ss');
}

export function isFiller(text: string): boolean {
  return FILLERS.has(text) || JOINERS.has(text);
}

/** Every word and number, fillers included. `90x190cm` is `90`, `x`, `190` and `cm`. */
export function allWordsOf(text: string): Word[] {
  const folded = fold(text);
  const words: Word[] = [];
  let part = 0;
  for (const { 0: token, index } of folded.matchAll(TOKEN)) {
    const isMark = /^[,;+&()]$/.test(token);
    if (isMark || JOINERS.has(token)) part++;
    if (isMark) continue;
    const hyphenated = /\p{L}-$/u.test(folded.slice(Math.max(0, index - 2), index));
    words.push({ text: token.replace(',', '.'), part, hyphenated });
  }
  return words;
}

/** The words that carry meaning. */
export function wordsOf(text: string): Word[] {
  return allWordsOf(text).filter((word) => !isFiller(word.text));
}
