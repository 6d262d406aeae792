import fc from 'fast-check';
import { moveTo, REGIONS } from '@/lib/testing/region';
import { currencyIn } from './currency';
import {
  formatAskingPrice,
  formatMoney,
  fromCents,
  maxPriceCents,
  moneyAsTyped,
  readListedPrice,
  readPrice,
} from './money';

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

describe('abroad', () => {
  test.each([
    ['MX', 'es', 120050, '$1,200.50'],
    ['MX', 'en', 120000, 'MX$1,200'],
    ['CL', 'es', 1200, '$1.200'],
    ['CO', 'es', 250_000_000, '$\u00a02.500.000'],
    ['US', 'en', 120050, '$1,200.50'],
    ['US', 'es', 120050, '$1,200.50'],
    ['GB', 'en', 750, '£7.50'],
    ['KW', 'en', 1250, 'KWD\u00a01.250'],
  ] as const)('in %s, readers of %s see %i as %s', (country, locale, cents, shown) => {
    moveTo(country);
    expect(formatMoney(cents, locale)).toBe(shown);
  });

  test.each([
    ['MX', 'es', '1,200', 120000],
    ['MX', 'es', '1.200', 'priceAmbiguous'],
    ['MX', 'es', '$1,200.50 MXN', 120050],
    ['MX', 'es', '800 pesos', 80000],
    ['MX', 'es', "1'200,000", 120_000_000],
    ['MX', 'es', '12 €', 'priceInvalid'],
    ['MX', 'es', 'US$12', 'priceInvalid'],
    ['CO', 'es', '1.200', 120000],
    ['CO', 'es', '$ 2.500.000', 250_000_000],
    ['CO', 'es', '1.000.000.001', 'priceTooHigh'],
    ['CL', 'es', '45.000', 45000],
    ['CL', 'en', '45.000', 45000],
    ['CL', 'es', '1200,5', 'priceTooPrecise'],
    ['CL', undefined, '1.234', 'priceAmbiguous'],
    ['US', 'es', '20 dolares', 2000],
    ['US', 'en', '1,20,000', 12_000_000],
    ['KW', 'en', '1.200', 1200],
    ['KW', 'en', '1,200', 1_200_000],
    ['KW', undefined, '1.200', 1200],
  ] as const)('in %s, to readers of %s, %s is %s', (country, locale, typed, result) => {
    moveTo(country);
    expect(readPrice(typed, locale)).toEqual(
      typeof result === 'number' ? { cents: result } : { problem: `common.errors.${result}` },
    );
  });

  test.each(Object.keys(REGIONS) as (keyof typeof REGIONS)[])(
    'in %s every price reads back from its screen, its field and the API',
    (country) => {
      moveTo(country);
      const prices = fc.oneof(fc.nat(5000), fc.integer({ min: 1, max: maxPriceCents() }));
      fc.assert(
        fc.property(prices, fc.constantFrom('en', 'es'), (cents, locale) => {
          expect(readPrice(formatMoney(cents, locale), locale)).toEqual({ cents });
          expect(readPrice(moneyAsTyped(cents, locale), locale)).toEqual({ cents });
          expect(readPrice(String(fromCents(cents)))).toEqual({ cents });
        }),
        { seed: 1, numRuns: 200 },
      );
    },
  );

  test('in a list, 1.200 is thousands only where no piece costs 1.2', () => {
    const ambiguous = { problem: 'common.errors.priceAmbiguous' };
    expect(readListedPrice('1.000')).toEqual(ambiguous);
    moveTo('US');
    expect(readListedPrice('1,200')).toEqual(ambiguous);
    moveTo('CO');
    expect(readListedPrice('$ 850.000')).toEqual({ cents: 85_000_000 });
    expect(readListedPrice('850.000', '.')).toEqual(ambiguous);
  });

  test.each([
    ['ES', '$20', 'USD'],
    ['ES', 'Precio (€)', 'EUR'],
    ['ES', '20', undefined],
    ['MX', '$20', 'MXN'],
    ['MX', '$20 usd', 'USD'],
    ['MX', 'US$ 20', 'USD'],
    ['MX', '20 dólares', 'USD'],
    ['NZ', '20 dollars', 'NZD'],
    ['US', 'CA$20', 'CAD'],
    ['US', '£20', 'GBP'],
    ['MX', 'price_usd', 'USD'],
    ['MX', 'Precio (dlls)', 'USD'],
    ['MX', 'Precio en pesos', 'MXN'],
    ['CL', 'Precio en pesos argentinos', 'ARS'],
    ['US', 'Price (Canadian dollars)', 'CAD'],
    ['US', 'Precio en pesos', 'pesos'],
    ['GB', 'Price in pounds', 'GBP'],
    ['ES', 'Top price, all in', undefined],
  ] as const)('in %s, %s names %s', (country, text, currency) => {
    moveTo(country);
    expect(currencyIn(text)).toBe(currency);
  });
});

test.each([
  [1200, 6, 'en', '€12 each'],
  [1200, 6, 'es', '12\u00a0€/ud.'],
  [1200, 1, 'en', '€12'],
  [0, 6, 'en', 'Free'],
] as const)('%i cents for %i units is asked in %s as %s', (priceCents, quantity, locale, text) => {
  expect(formatAskingPrice({ priceCents, quantity }, locale)).toBe(text);
});
