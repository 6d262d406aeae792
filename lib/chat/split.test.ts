import fc from 'fast-check';
import { lengthOf, tidy } from '@/lib/shared/text';
import { splitIntoMessages } from './split';

const lengths = (text: string) => splitIntoMessages(text).map(lengthOf);

test('a text within the limit stays whole, and a longer one fills each message', () => {
  expect(splitIntoMessages('')).toEqual([]);
  expect(splitIntoMessages('One\n\ntwo')).toEqual(['One\n\ntwo']);
  expect(lengths('🪑'.repeat(150))).toEqual([150]);
  expect(lengths(`${'a'.repeat(100)} ${'b'.repeat(49)} c`)).toEqual([150, 1]);
  expect(lengths(`${'a'.repeat(100)} ${'b'.repeat(50)} c`)).toEqual([100, 52]);
});

test('an endless word is cut between characters', () => {
  expect(lengths('a'.repeat(301))).toEqual([150, 150, 1]);
  expect(splitIntoMessages(`a${'🇪🇸'.repeat(75)}`)[1]).toBe('🇪🇸');
  expect(lengths(`x${'\u0301'.repeat(200)}`)).toEqual([150, 51]);
});

test('every word arrives whole and in order, in messages that the server takes', () => {
  const word = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 25 });
  const gap = fc.constantFrom(' ', ' ', '\n', '\t', '\n'.repeat(200));
  const texts = fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 80, size: 'max' });
  const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean);
  const property = fc.property(texts, (parts) => {
    const text = tidy(parts.flat().join(''));
    const messages = splitIntoMessages(text);
    expect(messages.flatMap(wordsOf)).toEqual(wordsOf(text));
    expect(messages.filter((one) => !one || lengthOf(one) > 150 || one !== tidy(one))).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
