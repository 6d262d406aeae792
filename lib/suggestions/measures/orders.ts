import type { Measures } from '../schema';
import { oddnessOf, type Shape } from './shapes';
import type { Stated } from './phrases';
import type { Axis } from './tokens';

/** The ways to read some lengths. The customary one stands unless the thing cannot be that shape. */
export interface Orders {
  customary?: Measures;
  others?: Measures[];
}

function sides(widthCm?: number, depthCm?: number, heightCm?: number): Measures {
  return { widthCm, depthCm, heightCm };
}

/** Two sides on the floor, as written unless the thing is more often the other way round. */
function standing(one: number, other: number, height?: number, shape?: Shape): Measures {
  const [written, turned] = [sides(one, other, height), sides(other, one, height)];
  if (shape?.stance === 'lying') return one < other ? written : turned;
  if (!shape || shape.stance === 'flat') return written;
  const lean = oddnessOf(sides(one, other), shape) - oddnessOf(sides(other, one), shape);
  return lean > 0 || (lean === 0 && shape.stance === 'low' && one < other) ? turned : written;
}

function ordersOfThree([first = 0, second = 0, third = 0]: number[], shape?: Shape): Orders {
  const heightLast = standing(first, second, third, shape);
  const heightSecond = standing(first, third, second, shape);
  const heightFirst = standing(second, third, first, shape);
  if (shape?.stance === 'wall' && third < Math.min(first, second)) {
    return first <= second
      ? { customary: heightSecond, others: [heightFirst] }
      : { others: [heightSecond, heightFirst] };
  }
  const others = [heightSecond, heightFirst];
  // Of an unknown thing, `180 x 80 x 30` may as well end in its depth.
  const mayEndInDepth = !shape && third < second && first !== second;
  return mayEndInDepth ? { others: [heightLast, ...others] } : { customary: heightLast, others };
}

function ordersOfTwo([first = 0, second = 0]: number[], shape?: Shape): Orders {
  const footprint = standing(first, second, undefined, shape);
  const [heightLast, heightFirst] = [
    sides(first, undefined, second),
    sides(second, undefined, first),
  ];
  if (shape?.stance === 'wall') {
    return first <= second
      ? { customary: heightLast, others: [heightFirst] }
      : { others: [heightLast, heightFirst] };
  }
  return !shape || shape.stance === 'standing'
    ? { others: [heightLast, heightFirst, footprint] }
    : { customary: footprint };
}

type Along = (axis?: Axis) => number[];

function ordersOnWall(along: Along, height?: number): Orders {
  const [[width], [length], bare] = [along('width'), along('length'), along(undefined)];
  const [depth] = [...along('depth'), ...along('thickness')];
  const [across] = [...along('diameter'), ...along('side')];
  if (height)
    return { customary: sides(width ?? length ?? bare[0] ?? across, depth ?? bare[1], height) };
  if (across) return { customary: sides(across, depth ?? bare[0], across) };
  if (width && !length) return { customary: sides(width, depth, bare[0]) };
  // A mirror's length is its height, and a headboard's is its width.
  const [one, other] = [length, width, ...bare].filter(Boolean);
  const [upright, sideways] = [sides(other, depth, one), sides(one, depth, other)];
  if (width) return { customary: upright, others: [sideways] };
  return one && other && one <= other ? { customary: sideways } : { others: [sideways, upright] };
}

/** Two bare lengths beside a named one. */
function ordersOfPair(along: Along, height?: number, shape?: Shape): Orders {
  const [[one = 0, other = 0], [depth]] = [along(undefined), along('depth')];
  if (height) return { customary: standing(one, other, height, shape) };
  if (depth) {
    const others = [sides(other, depth, one), standing(one, other, depth, shape)];
    return { customary: sides(one, depth, other), others };
  }
  const [side] = [...along('width'), ...along('length')];
  return side ? ordersOfThree([side, one, other], shape) : {};
}

/** A length and a width lie on the floor, unless the thing stands on end. */
function ordersOfLengthAndWidth(along: Along, height?: number, shape?: Shape): Orders {
  const [[length = 0], [width = 0], [depth]] = [along('length'), along('width'), along('depth')];
  if (shape?.stance === 'lying') return { customary: sides(width, length, height ?? depth) };
  const footprint = sides(Math.max(length, width), Math.min(length, width), height ?? depth);
  const onEnd = sides(width, depth, length);
  if (height) return depth ? {} : { customary: footprint };
  if (depth) return { others: [onEnd, sides(length, depth, width), footprint] };
  return shape ? { customary: footprint, others: [onEnd] } : { others: [footprint, onEnd] };
}

function ordersOnFloor(along: Along, stated?: number, shape?: Shape): Orders {
  const [[width], [length], [depth]] = [along('width'), along('length'), along('depth')];
  const [[diameter], [side], [bare, secondBare]] = [along('diameter'), along('side'), along()];
  const isLying = shape?.stance === 'lying';
  const height = stated ?? (isLying ? along('thickness')[0] : undefined);
  const [front, across] = [length ?? width, diameter ?? side];

  if (secondBare) return ordersOfPair(along, height, shape);
  if (length && width) return ordersOfLengthAndWidth(along, height ?? bare, shape);
  if (isLying && length) return { customary: sides(bare, length, height ?? depth) };
  if (side && bare) return { customary: sides(bare, side, height) };
  if (across && !front) {
    // The depth of a round thing runs downwards. An unknown one may hang on a wall.
    const tall = height ?? bare ?? depth;
    return { customary: sides(across, (shape ?? tall) ? across : undefined, tall) };
  }
  if (front && bare) {
    if (depth ?? height) return { customary: sides(front, depth ?? bare, height ?? bare) };
    return { others: [sides(front, bare), sides(front, undefined, bare)] };
  }
  // A mattress's depth is its height, and so is a stem's length.
  const upwards = depth ? sides(front, undefined, depth) : sides(undefined, undefined, length);
  const others = shape && !height && (depth ?? length) ? [upwards] : [];
  return { customary: sides(front ?? bare, depth, height), others };
}

export function ordersOf(lengths: Stated[], shape?: Shape): Orders {
  const along: Along = (axis) =>
    lengths.filter((length) => length.axis === axis).map(({ number }) => number);
  const height = Math.max(0, ...along('height')) || undefined;
  const bare = along(undefined);
  const [first = 0, second = 0] = bare;

  if (bare.length > 3) return {};
  if (bare.length === 3) {
    return height && !bare.slice(0, 2).includes(height)
      ? { customary: standing(first, second, height, shape) }
      : ordersOfThree(bare, shape);
  }
  if (bare.length === 2 && lengths.length === 2) return ordersOfTwo(bare, shape);
  return shape?.stance === 'wall'
    ? ordersOnWall(along, height)
    : ordersOnFloor(along, height, shape);
}
