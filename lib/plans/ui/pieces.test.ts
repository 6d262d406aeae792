import { needsReplacing } from './pieces';

test.each([
  ['available', undefined, false],
  ['gone', undefined, true],
  ['gone', 'blocked', true],
  ['gone', 'pending', false],
] as const)('a piece that is %s (%s) gives way to a new one: %s', (state, obstacle, givesWay) => {
  expect(needsReplacing({ state, obstacle })).toBe(givesWay);
});
