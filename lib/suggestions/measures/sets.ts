import { isProduct, type Stated } from './phrases';
import type { Statement } from './statements';
import type { Subject } from './subjects';

/** With more sets of measures than this, an advert is a list of things. */
const MOST_SETS = 4;

const SUREST_FIRST: Subject[] = ['outer', 'piece', 'likely', 'possible'];

type MeasureSet = Pick<Statement, 'lengths' | 'subject'>;

function countSides(lengths: Stated[]): number {
  const axes = new Set(lengths.map(({ axis }, at) => axis ?? at));
  return axes.size + Number(axes.has('diameter') || axes.has('side'));
}

function isHeight({ lengths }: MeasureSet): boolean {
  return lengths.every(({ axis }) => axis === 'height');
}

/** Whether more lengths can only be of another piece, because they give a side again. */
function clash(known: Stated[], more: Stated[]): boolean {
  const isGiven = ({ axis }: Stated): boolean =>
    known.some((one) => (axis ? one.axis === axis : one.axis !== 'height')) ||
    (isProduct(known) && (axis === 'width' || axis === 'length'));
  const isWhole = (lengths: Stated[]): boolean =>
    countSides(lengths.filter(({ axis }) => axis !== 'thickness')) >= 3;
  return isWhole(known) || isWhole(more) || more.some(isGiven);
}

function joined<Set extends MeasureSet>(
  sets: Set[],
  mayJoin: (next: Set, last: Set) => boolean,
): Set[] {
  const all: Set[] = [];
  for (const next of sets) {
    const last = all.at(-1);
    if (!last || !mayJoin(next, last) || clash(last.lengths, next.lengths)) all.push({ ...next });
    else {
      last.lengths = [...last.lengths, ...next.lengths];
      if (next.subject === 'outer') last.subject = 'outer';
    }
  }
  return all;
}

/** The lengths that are surest to be the advertised piece's own. */
export function bestSetOf(
  statements: Statement[],
  isUsual: (lengths: Stated[]) => boolean,
): Stated[] {
  const bySubject = joined(
    statements,
    ({ opens, subject }, last) => !opens && subject === last.subject,
  );
  const stated = bySubject.filter(({ lengths }) => isProduct(lengths) || countSides(lengths) > 2);
  if (stated.length > MOST_SETS) return [];
  const believed = bySubject.filter(({ subject, lengths }) => {
    // A seat or a drawer may share two sides with the piece, but hardly three.
    if (subject === 'possible') return lengths.length > 2 && isUsual(lengths);
    if (subject === 'likely') return countSides(lengths) > 1 && isUsual(lengths);
    return subject !== 'other';
  });
  const sets = joined(believed, () => true).sort(
    (one, other) => SUREST_FIRST.indexOf(one.subject) - SUREST_FIRST.indexOf(other.subject),
  );
  if (sets.filter(({ lengths }) => countSides(lengths) > 1).length > MOST_SETS) return [];
  const [best] = [...sets.filter(({ lengths }) => countSides(lengths) > 1), ...sets];
  // An overall height that is given apart overrules a seat's or a body's.
  const overall = sets.filter((set) => set !== best && set.subject === 'outer' && isHeight(set));
  return [best, ...overall].flatMap((set) => set?.lengths ?? []);
}
