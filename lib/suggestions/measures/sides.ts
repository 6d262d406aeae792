import type { Measures } from '../schema';
import { ordersOf, type Orders } from './orders';
import { oddnessOf, type Shape } from './shapes';
import type { Stated } from './phrases';

/** A piece may be this much outside its kind's usual sizes and surprise nobody. */
const A_LITTLE_ODD = 1.3;
/** The customary order stays a choice up to this, as for a child's table. */
const RATHER_ODD = 1.6;

/** Nothing if the thing is of no such shape, whichever way round. */
function plausibleAmong({ customary, others = [] }: Orders, shape: Shape): Measures[] | undefined {
  const upTo = (most: number, orders: Measures[]): Measures[] =>
    orders.filter((order) => oddnessOf(order, shape) <= most);
  const first = customary ? [customary] : [];
  if (upTo(1, first).length > 0 || others.length === 0) return first;
  const usual = upTo(1, others);
  if (usual.length > 0) return [...usual, ...upTo(RATHER_ODD, first)];
  if (upTo(A_LITTLE_ODD, first).length > 0) return first;
  const nearly = upTo(A_LITTLE_ODD, others);
  return nearly.length > 0 ? [...nearly, ...upTo(RATHER_ODD, first)] : undefined;
}

/** The plausible ways to take a piece's lengths for its sides, one for each height. */
export function sidesOf(lengths: Stated[], shape?: Shape): Measures[] {
  const orders = ordersOf(lengths, shape);
  const byShape = shape && plausibleAmong(orders, shape);
  const { customary, others = [] } = shape?.stance === 'wall' ? orders : ordersOf(lengths);
  return (byShape ?? (customary ? [customary] : others)).filter(
    ({ heightCm }, at, all) => all.findIndex((other) => other.heightCm === heightCm) === at,
  );
}

/** How odd a piece of these lengths is, taken in the order that suits its kind best. */
export function leastOddnessOf(lengths: Stated[], shape: Shape): number {
  return Math.min(...sidesOf(lengths, shape).map((order) => oddnessOf(order, shape)));
}
