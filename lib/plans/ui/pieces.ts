import type { Advert } from '@/lib/adverts/schema';
import { pieceLabelOf } from '@/lib/deals/wording';
import type { Item, Need, Plan } from '../schema';

/** The advert of an item, while it is public. */
export function advertOf({ advert }: Pick<Item, 'advert'>): Advert | undefined {
  return '_id' in advert ? advert : undefined;
}

/** Whether it is out of reach. One whose edit waits for approval still meets its need. */
export function needsReplacing({ state, obstacle }: Pick<Item, 'state' | 'obstacle'>): boolean {
  return state === 'gone' && obstacle !== 'pending';
}

/** In the order of the ids. */
export function itemsAmong({ items }: Plan, advertIds: string[]): Item[] {
  return advertIds.flatMap((id) => items.find(({ advertId }) => advertId === id) ?? []);
}

export function labelsOf(items: Item[]): string {
  return items.map(({ advert, quantity }) => pieceLabelOf({ ...advert, quantity })).join(' · ');
}

/** `4 × chairs`, which `readNeeds` reads back. Before a digit, the sign would make a size. */
export function needLabel({ q, quantity }: Need): string {
  return quantity > 1 && /^\d/.test(q) ? `${quantity} ${q}` : pieceLabelOf({ name: q, quantity });
}
