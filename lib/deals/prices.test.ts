import { toCents } from '@/lib/shared/money';
import { counterOffers, openingOffers } from './prices';

test.each([
  [120, [120, 110, 95]],
  [49.99, [49.99, 45, 40]],
  [2400, [2400, 2150, 1900]],
  [3, [3, 2.7, 2.4]],
  [0.01, [0.01]],
])('an offer for %d suggests %j', (asking, prices) => {
  expect(openingOffers(toCents(asking))).toEqual(prices.map(toCents));
});

test('a counter suggests prices between the two, from either side', () => {
  expect(counterOffers(12000, 8000)).toEqual([12000, 11000, 10000]);
  expect(counterOffers(8000, 12000)).toEqual([8000, 9000, 10000]);
  expect(counterOffers(10000, 10000)).toEqual([10000]);
});
