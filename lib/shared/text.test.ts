import { lengthOf, tidy, truncate } from './text';

test.each(['🛋️', '👨‍👩‍👧', '🇪🇸', 'e\u0301', '👍🏽'])(
  'truncating keeps %s whole at the limit',
  (character) => {
    const start = 'a'.repeat(19);
    expect(truncate(`${start}${character}xyz`, 20)).toBe(`${start}${character}…`);
    expect(truncate(`${start}${character}`, 20)).toBe(`${start}${character}`);
    expect(truncate(`${start}a${character}`, 20)).toBe(`${start}a…`);
  },
);

test('length counts code points', () => {
  expect(lengthOf('a😀衣')).toBe(3);
});

test('tidying keeps line breaks and emoji, and drops what cannot be shown', () => {
  expect(tidy(' one\r\ntwo\u0000 👨‍👩‍👧\ud800 ')).toBe('one\ntwo 👨‍👩‍👧');
});
