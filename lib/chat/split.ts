import { lengthOf } from '@/lib/shared/text';
import { MAX_MESSAGE_LENGTH } from './limits';

const fits = (text: string): boolean => lengthOf(text) <= MAX_MESSAGE_LENGTH;

/** A word too long for one message is cut between characters, so that an emoji stays whole. */
function piecesOf(word: string): string[] {
  if (fits(word)) return [word];
  return [...new Intl.Segmenter().segment(word)].flatMap(({ segment }) =>
    fits(segment) ? segment : [...segment],
  );
}

/** A tidy text as messages within the limit, cut between words. */
export function splitIntoMessages(text: string): string[] {
  const messages: string[] = [];
  let current = '';
  for (const piece of text.split(/(\s+)/).flatMap(piecesOf)) {
    if (!fits(current + piece)) {
      messages.push(current.trimEnd());
      current = '';
    }
    current = (current + piece).trimStart();
  }
  return [...messages, current].filter(Boolean);
}
