import type { ClientSession, Types } from 'mongoose';
import { editAdvert } from '@/lib/adverts/server/edit';
import { ownAdvert } from '@/lib/adverts/server/revise';
import { findAdvertToModerate } from '@/lib/adverts/server/visibility';
import { inTransaction } from '@/lib/platform/database';
import { upkeep } from '@/lib/platform/tasks/task';
import { MINUTE_MS } from '@/lib/shared/durations';
import { isRefusal } from '@/lib/shared/errors';
import { keyOf } from '../plan/compare';
import { Origins } from './model';

async function endSale(_id: Types.ObjectId, now: number, session: ClientSession): Promise<void> {
  const origin = await Origins.findById(_id, null, { session }).lean();
  const due = origin?.laterPrices?.findLast(({ at }) => at <= now);
  if (!origin || !due) return;
  const [ownerId, advertId] = [origin.ownerId.toString(), _id.toString()];
  if (await findAdvertToModerate(advertId, session)) {
    const { priceCents } = await ownAdvert(ownerId, advertId, session);
    if (keyOf('price', priceCents) === origin.said?.price)
      await editAdvert(ownerId, advertId, { price: due.cents }, session);
  }
  const laterPrices = origin.laterPrices?.filter(({ at }) => at > now);
  const $set = { laterPrices, 'said.price': keyOf('price', due.cents) };
  await Origins.collection.updateOne({ _id }, { $set }, { session });
}

/** Puts back the regular price once a sheet's sale has ended, unless the member has set another. */
export const endSales = upkeep('end-sales', 10 * MINUTE_MS, async (stopping) => {
  const now = Date.now();
  for (const _id of await Origins.distinct('_id', { 'laterPrices.at': { $lte: now } })) {
    if (stopping.aborted) return {};
    await inTransaction((session) => endSale(_id, now, session)).catch((error: unknown) => {
      // The operator has hidden the advert, so it waits for a reinstatement.
      if (!isRefusal(error)) throw error;
    });
  }
});
