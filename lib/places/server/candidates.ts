import { singleton } from '@/lib/platform/singleton';
import { everyRow } from './gazetteer';
import { spellingOf, type Spelling } from './words';

// Names are in order of size, so what a limit cuts off would have ranked last.
const MOST_ALIKE = 60;
const MOST_NAMESAKES = 600;
const MOST_WORDS = 8;

/** A line for every name, as `\n alcala henares\t3130616`, which a pattern scans in a millisecond. */
function nameIndex(): string {
  return singleton('place names', () => {
    const lines = [];
    for (const { id, names } of everyRow()) {
      for (const name of names) lines.push(`\n ${spellingOf(name).key}\t${id}`);
    }
    return `${lines.join('')}\n`;
  });
}

/** Typed words hold only letters and digits, so they are safe in a pattern. */
function idsMatching(pattern: string, most: number): string[] {
  const index = nameIndex();
  const ids = [];
  for (const match of index.matchAll(new RegExp(pattern, 'g'))) {
    const idStart = index.indexOf('\t', match.index) + 1;
    if (ids.push(index.slice(idStart, index.indexOf('\n', idStart))) === most) break;
  }
  return ids;
}

/** Places that have the words, or whose whole name is the first few of them. */
export function candidatesFor({ words, key }: Spelling): string[] {
  const leading = key.split(' ', MOST_WORDS).map((_, at, all) => all.slice(0, at + 1).join(' '));
  return [
    ...idsMatching(`\n (${leading.join('|')})\t`, MOST_NAMESAKES),
    ...idsMatching(` ${words[0]}`, MOST_ALIKE),
    ...(words.length > 1
      ? idsMatching(` ${words.slice(0, MOST_WORDS).join('.* ')}`, MOST_ALIKE)
      : []),
  ];
}

/** A pattern for every name that is one typo away from `text`. */
function typoPattern(text: string): string {
  const letters = [...text];
  const slips = letters.map((letter, at) => {
    const [before, [next = '', ...rest]] = [letters.slice(0, at).join(''), letters.slice(at + 1)];
    return `${before}(.?${next}|.${letter}${next}|${next}${letter})${rest.join('')}`;
  });
  return `(${slips.join('|')}|${text}.)`;
}

/**
 * Places whose name is one typo away. A mistyped article looks like a word, so any one word may be
 * absent.
 */
export function candidatesForTypo({ key }: Spelling): string[] {
  const words = key.split(' ');
  const [first = ''] = words;
  const shorter = words.map((_, at) => words.toSpliced(at, 1).join(' '));
  return [
    ...idsMatching(`\n (${[typoPattern(key), ...shorter].join('|')})\t`, MOST_ALIKE),
    ...idsMatching(`\n ${typoPattern(first)}`, MOST_ALIKE),
  ];
}
