import families from '@/lib/search/glossary/shapes.json';
import type { Measures } from '../schema';

type Range = [least: number, most: number];

/** What is known of a kind of thing, to tell which measure is which, and in what unit. */
export interface Shape {
  /**
   * - `low` and `flat`: two measures are its footprint. A flat thing has no front.
   * - `lying`: the same, and its length runs from front to back.
   * - `wall`: two measures are its width and height.
   * - `standing`: two measures may be any two.
   */
  stance: 'low' | 'flat' | 'lying' | 'wall' | 'standing';
  /** Kinds of one family lend each other their names: a desk is also `the table`. */
  family: number;
  usual: Record<keyof Measures, Range>;
}

export const SIDES = ['widthCm', 'depthCm', 'heightCm'] as const;

/** Reads `55-320 x 40-150 x 66-112`. */
function rangesOf(sizes: string): Shape['usual'] {
  const ranges = sizes.split(' x ').map((range) => range.split('-').map(Number));
  return Object.fromEntries(SIDES.map((side, at) => [side, ranges[at]])) as Shape['usual'];
}

export const SHAPES: ReadonlyMap<string, Shape> = new Map(
  families.flatMap(({ stance, sizes }, family) =>
    Object.entries<string | undefined>(sizes).flatMap(([kinds, ranges = '']) => {
      const shape = { stance: stance as Shape['stance'], family, usual: rangesOf(ranges) };
      return kinds.split(', ').map((kind) => [kind, shape] as const);
    }),
  ),
);

/** Takes glossary ids, the most exact first. */
export function shapeOf(kinds: string[]): Shape | undefined {
  return kinds.map((kind) => SHAPES.get(kind)).find(Boolean);
}

/** How many times too large or too small the oddest measure is. 1 when all are usual. */
export function oddnessOf(measures: Measures, { usual }: Shape): number {
  const ratios = SIDES.map((side) => {
    const [cm, [least, most]] = [measures[side], usual[side]];
    return cm ? Math.max(least / cm, cm / most) : 1;
  });
  return Math.max(1, ...ratios);
}
