import { clausesOf, satisfiesAll } from '@/lib/search/text/clauses';
import { withKinds } from '@/lib/search/text/glossary';
import { keysOfSentence } from '@/lib/search/text/keys';
import { thingsSought } from '@/lib/search/text/kind';
import type { Need } from '../schema';
import { namesPart } from './parts';
import { soughtBy } from './searches';
import { piecesPerUnit } from './sets';
import type { Standing } from './standing';

/** The needs that an advert of this name would answer, the most precise first. */
function answeredBy(name: string, needs: Need[]): Need[] {
  const [thing = ''] = thingsSought(name);
  return needs
    .filter(({ q }) => !namesPart(name) || namesPart(q))
    .flatMap((need) => {
      const { kind } = soughtBy(need.q);
      const kinds = kind ? withKinds([kind]) : [];
      const isAnswered = kind
        ? kinds.includes(thing)
        : satisfiesAll(keysOfSentence(name), clausesOf(need.q, { finished: true }));
      return isAnswered ? { need, breadth: kinds.length } : [];
    })
    .sort((one, other) => one.breadth - other.breadth)
    .map(({ need }) => need);
}

/** How many of the thing an item is. A set counts for all that it holds. */
export function piecesOf({ item, advert, quantity }: Standing, need?: Need): number {
  return quantity > 1 ? quantity : piecesPerUnit(advert ?? { name: item.name }, need?.q);
}

/** Which need each item answers, by advert, and how many units each need still lacks. */
export function matchNeeds(
  needs: Need[],
  standings: Standing[],
): { needOf: Map<string, number>; missing: number[] } {
  const missing = needs.map(({ quantity }) => quantity);
  const needOf = new Map<string, number>();
  const namedBy = ({ item }: Standing): Need[] => needs.filter(({ q }) => q === item.need);
  // Items that were chosen for a need have the first claim on it.
  const ordered = standings.toSorted((one, other) => namedBy(other).length - namedBy(one).length);
  for (const standing of ordered) {
    const { item, state, obstacle } = standing;
    const named = namedBy(standing);
    const fitting = named.length > 0 ? named : answeredBy(item.name, needs);
    const indexes = fitting.map((need) => needs.indexOf(need));
    const index = indexes.find((one) => missing[one]) ?? indexes[0];
    if (index === undefined) continue;
    needOf.set(item.advertId, index);
    if (state !== 'gone' || obstacle === 'pending')
      missing[index] = Math.max((missing[index] ?? 0) - piecesOf(standing, needs[index]), 0);
  }
  return { needOf, missing };
}
