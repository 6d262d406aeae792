import { toCents } from '@/lib/shared/money';
import { counterOffers, farFrom, isRepriced, openingOffers } from './prices';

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

test('someone who answers a Wanted advert is not prompted to ask for less than its budget', () => {
  expect(openingOffers(12000, true)).toEqual([12000]);
});

test.each([
  [1500, [150], 150],
  [15, [150], 150],
  [160, [150], undefined],
  [75, [150], undefined],
  [30, [150, 25], undefined],
  [0, [0], undefined],
])('%d beside %j is questioned against %s', (price, onTheTable, usual) => {
  expect(farFrom(price, onTheTable)).toBe(usual);
});

test('a lot is repriced when its units ask another sum, and not when an advert is gone', () => {
  const lamp = { _id: 'lamp', priceCents: 1000, quantity: 1 };
  const chairs = { _id: 'chairs', priceCents: 1200, quantity: 4 };
  const deal = { askingPriceCents: 5800, adverts: [chairs, lamp] };
  const dearer = { ...chairs, priceCents: 1500 };
  const lots = [[lamp, chairs], [lamp, dearer], [lamp]];
  expect(lots.map((adverts) => isRepriced(deal, adverts))).toEqual([false, true, false]);
});
