import fc from 'fast-check';
import { formatMoney, readPrice } from './money';

test.each([
  ['7,5', 750],
  ['12,5', 1250],
  ['12.50', 1250],
  ['12,50 €', 1250],
  ['€12', 1200],
  [' 12 euros ', 1200],
  ['1.234,56', 123456],
  ['1,234.56', 123456],
  ['1 200', 120000],
  ['1\u202f200,5', 120050],
  ['1.000.000', 100000000],
  [',5', 50],
  ['0.01', 1],
  ['19.99', 1999],
  ['1200.000', 120000],
  ['0', 0],
])('%s is %i cents', (typed, cents) => {
  expect(readPrice(typed)).toEqual({ cents });
});

test.each([
  ['', 'priceInvalid'],
  ['free', 'priceInvalid'],
  ['-5', 'priceInvalid'],
  ['1e3', 'priceInvalid'],
  ['1.2.3', 'priceInvalid'],
  ['12 50', 'priceInvalid'],
  ['$5', 'priceInvalid'],
  ['.', 'priceInvalid'],
  ['0.001', 'priceTooPrecise'],
  ['1000000.01', 'priceTooHigh'],
  ['1.200', 'priceAmbiguous'],
  ['1,200', 'priceAmbiguous'],
])('%j is refused as %s', (typed, problem) => {
  expect(readPrice(typed)).toEqual({ problem: `common.errors.${problem}` });
});

test('a language settles an ambiguous price only when it makes it thousands', () => {
  expect(readPrice('1.200', 'es')).toEqual({ cents: 120000 });
  expect(readPrice('1,200', 'en')).toEqual({ cents: 120000 });
  expect(readPrice('1,200', 'es')).toEqual({ problem: 'common.errors.priceAmbiguous' });
  expect(readPrice('1.200', 'en')).toEqual({ problem: 'common.errors.priceAmbiguous' });
});

test('every price reads back from how it is shown, and from its plain number', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 100_000_000 }),
      fc.constantFrom('en', 'es'),
      (cents, locale) => {
        expect(readPrice(formatMoney(cents, locale), locale)).toEqual({ cents });
        expect(readPrice(String(cents / 100))).toEqual({ cents });
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('prices are shown by locale', () => {
  expect(formatMoney(750, 'en')).toBe('€7.50');
  expect(formatMoney(1_200_000, 'es')).toBe('12.000\u00a0€');
});

test.each([
  ["12'50", 1250],
  ['12’5 €', 1250],
  ['12´50', 1250],
  ["1.200'50", 120050],
  ["1'200", 120000],
  ['30,-', 3000],
  ['30.– €', 3000],
  ['1.200,-', 120000],
])('%s is an ordinary price', (typed, cents) => {
  expect(readPrice(typed)).toEqual({ cents });
});
