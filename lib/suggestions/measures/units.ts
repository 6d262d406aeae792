import { CM_PER, LIKELY_CM } from '@/lib/shared/measures';
import type { Shape } from './shapes';
import type { Stated } from './statements';

interface Setting {
  shape?: Shape;
  /** The units that numbers without one may be in, the likeliest first. */
  scales: number[];
}

const { mm, cm, m, inch, foot } = CM_PER;
const ANY_SIZE = [10, LIKELY_CM.most] as const;
/** Furniture that is measured in inches stays under this. */
const MOST_INCHES = 100;
/** One unit must bring the thing about a fifth nearer to its typical size than the other. */
const CLEAR_LEAN = 0.2;

/** The unit in which the thing would have its usual size. */
function guessScale(numbers: number[], { shape, scales }: Setting): number | undefined {
  const longest = Math.max(...numbers);
  const fitting = ([least, most]: readonly [number, number]): number[] =>
    scales.filter((scale) => longest * scale >= least && longest * scale <= most);
  const usual = fitting(shape?.longest ?? ANY_SIZE);
  if (!scales.includes(inch)) return usual[0] ?? fitting(ANY_SIZE)[0];
  // One number with no unit may be anything, such as the model `250D`.
  if (numbers.length === 1 && !shape) return undefined;
  if (!usual.includes(cm) || !usual.includes(inch))
    return shape || longest > 12 ? usual[0] : undefined;
  if (longest >= MOST_INCHES || numbers.every((number) => number % 5 === 0)) return cm;
  if (!shape) return undefined;
  const typical = Math.sqrt(shape.longest[0] * shape.longest[1]);
  const oddness = (scale: number): number => Math.abs(Math.log((longest * scale) / typical));
  const lean = oddness(cm) - oddness(inch);
  return Math.abs(lean) < CLEAR_LEAN ? undefined : lean > 0 ? inch : cm;
}

/** Metric lengths are often mixed, as in `1,80 x 90` and even `1,80 cm de largo`. */
function metricScale({ number, written, axis }: Stated, given?: number): number | undefined {
  if (given === m) return number >= 20 ? cm : m;
  const isMetres = /^[0-4][.,]\d\d(?!\d)/.test(written) && axis !== 'thickness';
  return isMetres ? m : given;
}

/** The lengths of one piece in centimetres. None, if their unit cannot be told or makes no sense. */
export function inCentimetres(lengths: Stated[], setting: Setting): Stated[] {
  const { shape, scales } = setting;
  const bare = lengths.filter((length) => !metricScale(length)).map(({ number }) => number);
  const guessed = scales.length === 1 ? scales[0] : guessScale(bare, setting);

  const converted = lengths.map((length, at) => {
    // A unit counts for the numbers before it, and failing that for those after.
    const given = [...lengths.slice(at), ...lengths.toReversed()].find(({ scale }) => scale)?.scale;
    const unit = given ?? guessed;
    const isExact = unit === inch || unit === foot || unit === mm;
    const scale = isExact ? unit : (metricScale(length, given) ?? guessed);
    return { ...length, number: length.number * (scale ?? NaN) };
  });
  const most = shape ? shape.longest[1] * 2 : Infinity;
  return converted.every(({ number }) => number > 0 && number <= most) ? converted : [];
}
