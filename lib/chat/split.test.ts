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

test('a link that fits in one message is never cut, whatever touches it', () => {
  const start = fc.constantFrom(
    ...['https://example.com/', 'HTTP://www.example.com/a?to=https://example.org/'],
    ...['www.example.com/categoría/', 'shop.example.es/'],
  );
  const link = fc.tuple(start, fc.integer({ min: 60, max: 150 }));
  const before = fc.constantFrom('Look: ', 'Look:', '(', '«', '👉', '见', `${'a'.repeat(170)},`);
  const after = fc.constantFrom(' ', ').', '»', '?!', `,${'b'.repeat(100)}`);
  const property = fc.property(fc.array(fc.tuple(before, link, after)), (parts) => {
    const links = parts.map(([, [start, length]], index) => `${start}${index}`.padEnd(length, 'x'));
    const text = parts.map(([before, , after], index) => before + links[index] + after).join(';');
    const messages = splitIntoMessages(text.trim());
    expect(links.filter((one) => !messages.some((message) => message.includes(one)))).toEqual([]);
    expect(messages.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    expect(messages.filter((one) => lengthOf(one) > 150)).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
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
