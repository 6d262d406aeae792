import type { ClientSession } from 'mongoose';
import type { Advert } from '@/lib/adverts/schema';
import { findAdvert } from '@/lib/adverts/server/queries';
import { invalidField, Refusal } from '@/lib/shared/errors';
import { MAX_ITEMS } from '../limits';
import type { ItemChanges, Plan } from '../schema';
import { remember, type Remembered, type StoredItem, type StoredPlan } from './model';
import { withdrawNewsOf } from './news';
import { toPlan } from './present';
import { isLost, standingsOf } from './standing';
import { editPlan } from './store';

export function newItem(advert: Advert | null | undefined): StoredItem {
  if (!advert || advert.paused) throw new Refusal('NOT_FOUND', 'plans.errors.advertUnknown');
  if (advert.type !== 'sell') throw invalidField('advertId', 'plans.errors.notForSale');
  return {
    ...{ advertId: advert._id, ...remember(advert), quantity: 1, notes: [], votes: [], places: [] },
    ...{ addedAt: new Date(), isGone: false },
  };
}

export function needAt({ needs }: Pick<StoredPlan, 'needs'>, index: number): string {
  const need = needs[index];
  if (!need) throw invalidField('need', 'plans.errors.needUnknown');
  return need.q;
}

export function requireUnits({ name, quantity: left }: Advert, quantity: number): void {
  if (left > 0 && quantity > left)
    throw invalidField('quantity', 'plans.errors.tooFewLeft', { name, left });
}

/** The new piece lies where the old one did, with its longer side the same way. */
function placesAfter(old: StoredItem, next: Remembered): StoredItem['places'] {
  const shapeOf = ({ widthCm, depthCm }: Remembered): number =>
    widthCm && depthCm ? widthCm - depthCm : 0;
  const isCrosswise = shapeOf(old) * shapeOf(next) < 0;
  return old.places.map((at) => at && { ...at, turned: at.turned !== isCrosswise });
}

async function takeOut(plan: StoredPlan, advertId: string, session: ClientSession): Promise<void> {
  plan.items = plan.items.filter((item) => item.advertId !== advertId);
  await withdrawNewsOf(plan._id, advertId, session);
}

function change(item: StoredItem, { note, vote, at, unit = 0 }: ItemChanges, userId: string): void {
  const isOthers = (entry: { userId: string }): boolean => entry.userId !== userId;
  if (note !== undefined)
    item.notes = [...item.notes.filter(isOthers), ...(note ? [{ userId, text: note }] : [])];
  if (vote !== undefined)
    item.votes = [...item.votes.filter(isOthers), ...(vote ? [{ userId, vote }] : [])];
  if (at === undefined) return;
  while (item.places.length < unit) item.places.push(null);
  item.places[unit] = at;
}

export async function putItem(
  userId: string,
  { id, advertId }: { id: string; advertId: string },
  changes: ItemChanges,
): Promise<Plan> {
  const { quantity, need, replaces, ifPresent } = changes;
  const advert = await findAdvert(advertId);
  const stored = await editPlan(userId, id, async (plan, session) => {
    const known = plan.items.find((one) => one.advertId === advertId);
    if (!known && ifPresent) throw new Refusal('NOT_FOUND', 'plans.errors.itemUnknown');
    const item = known ?? newItem(advert);
    const old = plan.items.find((one) => one.advertId === replaces && one !== item);
    if (!known) plan.items.splice(old ? plan.items.indexOf(old) : plan.items.length, 0, item);
    if (old) {
      if (!known) Object.assign(item, { need: old.need, places: placesAfter(old, item) });
      await takeOut(plan, old.advertId, session);
    }
    if (plan.items.length > MAX_ITEMS) throw invalidField('advertId', 'plans.errors.tooManyItems');

    if (advert && quantity && quantity > item.quantity) requireUnits(advert, quantity);
    if (need !== undefined) item.need = needAt(plan, need);
    item.quantity = quantity ?? item.quantity;
    change(item, changes, userId);
    if (known && !quantity) return;

    // What a member does themselves is no news.
    const isGone = (await standingsOf({ ...plan, items: [item] })).some(isLost);
    if (!known) item.isGone = isGone;
    else if (item.isGone && !isGone) {
      item.isGone = false;
      await withdrawNewsOf(id, advertId, session);
    }
  });
  return toPlan(stored, userId);
}

export async function removeItem(
  userId: string,
  { id, advertId }: { id: string; advertId: string },
): Promise<Plan> {
  const stored = await editPlan(userId, id, (plan, session) => takeOut(plan, advertId, session));
  return toPlan(stored, userId);
}
