export type Measure = 'width' | 'depth' | 'height';
/** Seen by someone facing the doorway, the lift or the open boot. */
export type Direction = 'across' | 'up' | 'along';

/** In centimetres. */
export type Dimensions = Partial<Record<Measure, number>>;

/** In centimetres. A doorway has no `along`: a piece of any length passes through it. */
export interface Space {
  across: number;
  up: number;
  along?: number;
  /** A lift's. The other measures are then those of its cabin. */
  door?: { across: number; up: number };
}

/** Which measure of the piece points in each direction, from the least effort to the most. */
export const ORIENTATIONS = {
  upright: { across: 'width', up: 'height', along: 'depth' },
  uprightSideways: { across: 'depth', up: 'height', along: 'width' },
  onBack: { across: 'width', up: 'depth', along: 'height' },
  onSide: { across: 'depth', up: 'width', along: 'height' },
  onBackSideways: { across: 'height', up: 'depth', along: 'width' },
  onSideFacing: { across: 'height', up: 'width', along: 'depth' },
} as const satisfies Record<string, Record<Direction, Measure>>;

type Orientation = keyof typeof ORIENTATIONS;

interface Way {
  orientation: Orientation;
  /** Where it is larger than a lift's door, so that it goes in end first and is turned inside. */
  turned?: 'up' | 'across';
}

export type Fit = Way &
  (
    | { verdict: 'yes' | 'tight'; spareCm: number; direction: Direction }
    | { verdict: 'no'; spareCm: number; direction: Direction; totalExcessCm: number }
    | { verdict: 'depends'; missing: Measure; upToCm: number }
  );

/** Less than this leaves no room for fingers, handles or a slip of the tape. */
const COMFORTABLE_CM = 3;

const DIRECTIONS: Direction[] = ['across', 'up', 'along'];
const VERDICTS_BEST_FIRST: Fit['verdict'][] = ['yes', 'tight', 'depends', 'no'];

/** The longest that a rectangle's other side can be, for it to turn between two walls. */
function turningRoom(gap: number, side = 0): number {
  return Math.floor(Math.sqrt(Math.max(gap ** 2 - side ** 2, 0)));
}

/** The room that a lift's door and cabin leave between them, for a piece taken in one way. */
function roomFor(piece: Dimensions, space: Space, { orientation, turned }: Way): Space {
  const { door, along = Infinity } = space;
  if (!door) return space;
  const [across, up] = [Math.min(door.across, space.across), Math.min(door.up, space.up)];
  if (!turned) return { across, up, along };

  const measures = ORIENTATIONS[orientation];
  const [length, thickness] = [piece[measures[turned]], piece[measures.along]];
  const mostThickness = thickness ? Infinity : turningRoom(space[turned], length);
  return {
    ...{ across, up, along: Math.min(along, door[turned], mostThickness) },
    [turned]: turningRoom(space[turned], thickness),
  };
}

function tryWay(piece: Dimensions, space: Space, way: Way): Fit {
  const rooms = roomFor(piece, space, way);
  let tightest = { spareCm: Infinity, direction: 'across' as Direction };
  let totalExcessCm = 0;
  let unknown: { missing: Measure; upToCm: number } | undefined;
  for (const direction of DIRECTIONS) {
    const measure = ORIENTATIONS[way.orientation][direction];
    const [room, size] = [rooms[direction], piece[measure]];
    if (room === undefined) continue;
    if (size === undefined) {
      unknown = { missing: measure, upToCm: room };
      continue;
    }
    // Measures have two decimals at most; anything finer is floating-point noise.
    const spareCm = Math.round((room - size) * 100) / 100;
    totalExcessCm += Math.max(-spareCm, 0);
    if (spareCm < tightest.spareCm) tightest = { spareCm, direction };
  }
  if (tightest.spareCm < 0) return { ...way, verdict: 'no', ...tightest, totalExcessCm };
  if (unknown) return { ...way, verdict: 'depends', ...unknown };
  return { ...way, verdict: tightest.spareCm < COMFORTABLE_CM ? 'tight' : 'yes', ...tightest };
}

function isBetter(fit: Fit, than: Fit): boolean {
  if (fit.verdict !== than.verdict) {
    return VERDICTS_BEST_FIRST.indexOf(fit.verdict) < VERDICTS_BEST_FIRST.indexOf(than.verdict);
  }
  if (fit.verdict === 'no' && than.verdict === 'no' && fit.spareCm === than.spareCm) {
    return fit.totalExcessCm < than.totalExcessCm;
  }
  const margin = (one: Fit): number => (one.verdict === 'depends' ? one.upToCm : one.spareCm);
  // Among ways that fit comfortably, the easiest to carry wins.
  return fit.verdict !== 'yes' && margin(fit) > margin(than);
}

/**
 * The best way round for a piece with at least two measures, taken as a box kept square to the
 * space. When it does not fit, the way that comes closest.
 */
export function bestFit(piece: Dimensions, space: Space): Fit {
  const orientations = Object.keys(ORIENTATIONS) as Orientation[];
  const turns: Way['turned'][] = space.door ? [undefined, 'up', 'across'] : [undefined];
  return turns
    .flatMap((turned) => orientations.map((orientation) => ({ orientation, turned })))
    .map((way) => tryWay(piece, space, way))
    .reduce((best, fit) => (isBetter(fit, best) ? fit : best));
}
