import { likelierUnit, readCentimetres } from './measures';

test.each([
  ['82', 82],
  ['82,5', 82.5],
  ["82'5 cm", 82.5],
  ['120cm', 120],
  ['120 CM.', 120],
  ['1,20 m', 120],
  ['1.15m', 115],
  ['1’205 metros', 120.5],
  ['1m20', 120],
  ['1200 mm', 120],
  ['1.200 mm', 120],
  ['1 200 milímetros', 120],
  ['3 mm', 0.3],
  ['4 ft', 121.92],
])('%s is %d cm', (typed, centimetres) => {
  expect(readCentimetres(typed)).toBe(centimetres);
});

test.each(['', 'm', '0', '-4', '1.200', '1,200 cm', '21 m', '2001', '4 kg', '120x60', '1e3'])(
  '"%s" is no measure',
  (typed) => expect(readCentimetres(typed)).toBeUndefined(),
);

test.each([
  ['1,20', 'm'],
  ['2', 'm'],
  ['1200', 'mm'],
  ['120', undefined],
  ['1,20 cm', undefined],
  ['1200 cm', undefined],
  ['abc', undefined],
])('%s was more likely meant in %s', (typed, unit) => expect(likelierUnit(typed)).toBe(unit));
