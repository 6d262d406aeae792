import { counterPrices, openingPrices } from './prices';

test.each([
  [120, [120, 110, 95]],
  [49.99, [49.99, 45, 40]],
  [2400, [2400, 2150, 1900]],
  [3, [3, 2.7, 2.4]],
  [0.01, [0.01]],
])('an offer for %d suggests %j', (asking, prices) => {
  expect(openingPrices(asking)).toEqual(prices);
});

test('a counter suggests prices between the two, from either side', () => {
  expect(counterPrices(120, 80)).toEqual([120, 110, 100]);
  expect(counterPrices(80, 120)).toEqual([80, 90, 100]);
  expect(counterPrices(100, 100)).toEqual([100]);
});
