/** Below this, a bare number in a size is in metres: nobody sells a rug of 2 × 3 cm. */
const MOST_METRES = 10;

const CENTIMETRES_IN: Record<string, number> = {
  mm: 0.1,
  cm: 1,
  cms: 1,
  m: 100,
  mt: 100,
  mts: 100,
  metro: 100,
  metros: 100,
  metre: 100,
  metres: 100,
  meter: 100,
  meters: 100,
};

export function isUnit(word: string): boolean {
  return Object.hasOwn(CENTIMETRES_IN, word);
}

/** One spelling for each number: `0311` is `311`, and `1,90` is `1.9`. */
export function plainNumber(digits: string): string {
  return digits
    .replace(',', '.')
    .replace(/^0+(?=\d)/, '')
    .replace(/\.0+$|(?<=\.\d)0$/, '');
}

/** The centimetres that the token at `at` may stand for, when they are another number. */
export function inCentimetres(tokens: string[], at: number): string | undefined {
  const token = tokens[at] ?? '';
  const value = Number(plainNumber(token));
  let last = at;
  // A unit after the last measure of a size serves them all.
  while (tokens[last + 1] === 'x' && /^\d/.test(tokens[last + 2] ?? '')) last += 2;
  const unit = tokens[last + 1] ?? '';
  const isSize = last > at || tokens[at - 1] === 'x' || /[.,]/.test(token);
  const guess = isSize && value < MOST_METRES ? 100 : 1;
  const factor = isUnit(unit) ? (CENTIMETRES_IN[unit] ?? 1) : guess;
  return factor === 1 ? undefined : String(Math.round(value * factor * 10) / 10);
}
