import { lengthOf } from '@/lib/shared/text';
import { MAX_MESSAGE_LENGTH } from './limits';

/** Where a link begins, unless it is the path or a parameter of another. */
const LINK_START = /(?<![=/])(?=https?:\/\/|www\.)|(?<![\w.=/@%-])(?=(?:[a-z\d-]+\.)+[a-z]{2,}\/)/i;

const fits = (text: string): boolean => lengthOf(text) <= MAX_MESSAGE_LENGTH;

/** Fills each message with as many whole pieces as it takes. */
function pack(pieces: string[]): string[] {
  const messages: string[] = [];
  let current = '';
  for (const piece of pieces) {
    if (!fits(current + piece)) {
      messages.push(current.trimEnd());
      current = '';
    }
    current = (current + piece).trimStart();
  }
  return [...messages, current].filter(Boolean);
}

/** As a reader sees them, so that an emoji stays whole. */
function charactersOf(text: string): string[] {
  return [...new Intl.Segmenter().segment(text)].flatMap(({ segment }) =>
    fits(segment) ? segment : [...segment],
  );
}

/** A word too long for one message is cut before each link, which then has a whole message's room. */
function piecesOf(word: string): string[] {
  if (fits(word) || !word.trim()) return [word];
  return word.split(LINK_START).flatMap((part) => pack(charactersOf(part)));
}

/** A tidy text as messages within the limit, cut between words. */
export function splitIntoMessages(text: string): string[] {
  return pack(text.split(/(\s+)/).flatMap(piecesOf));
}
