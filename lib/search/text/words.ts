import { stripAccents } from '@/lib/shared/text';
import { inCentimetres, isUnit, plainNumber } from './numbers';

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
/** An article number, written in groups: `002.638.50`. */
const CODE = /\d+(?:[.-]\d+){2,}|\d+[.-]\d{3,}/g;

export interface Word {
  /** In lower case and without accents, but with its ñ. */
  text: string;
  /** Words share a part until a comma or a word such as `with` comes between them. */
  part: number;
  /** Whether a hyphen ties it to the word before. */
  hyphenated: boolean;
  /** Other ways to write a number: in centimetres, or as the whole code that it is part of. */
  aliases: string[];
}

/** Drops case, accents, apostrophes and soft hyphens. The ñ stays, because `cuña` is not `cuna`. */
export function fold(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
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

/** Every word and number, with fillers but without units. `90x190cm` is `90`, `x` and `190`. */
export function allWordsOf(text: string): Word[] {
  const folded = fold(text).replace(/(?<=\d ?[cm]?m)x(?= ?\d)/g, ' x');
  const matches = [...folded.matchAll(TOKEN)];
  const tokens = matches.map(([token]) => token);
  const codes = [...folded.matchAll(CODE)];
  const words: Word[] = [];
  let part = 0;
  for (const [at, { 0: token, index }] of matches.entries()) {
    const isMark = /^[,;+&()]$/.test(token);
    if (isMark || JOINERS.has(token)) part++;
    if (isMark || (isUnit(token) && /^\d/.test(tokens[at - 1] ?? ''))) continue;
    if (/^\d/.test(token)) {
      const code = codes.find((one) => one.index <= index && index < one.index + one[0].length);
      const alias = code ? plainNumber(code[0].replace(/\D/g, '')) : inCentimetres(tokens, at);
      words.push({
        text: plainNumber(token),
        part,
        hyphenated: false,
        aliases: alias ? [alias] : [],
      });
    } else {
      const hyphenated = folded[index - 1] === '-' && /\p{L}/u.test(folded[index - 2] ?? '');
      words.push({ text: token, part, hyphenated, aliases: [] });
    }
  }
  return words;
}

/** The words that carry meaning. */
export function wordsOf(text: string): Word[] {
  return allWordsOf(text).filter((word) => !isFiller(word.text));
}
