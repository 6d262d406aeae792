import { inTransaction } from '@/lib/platform/database';
import { deals } from './model';
import { storeDeals } from './store';

/** Makes an unanswered offer older, so that the demo can show one that has expired. */
export function backdateOffer(dealId: string, since: Date): Promise<void> {
  return inTransaction(async (session) => {
    const before = await deals().findOne({ _id: dealId, version: 1 }, { session });
    if (!before) return;
    const history = before.history.map((entry) => ({ ...entry, at: since }));
    await storeDeals([{ before, after: { ...before, since, history } }], new Date(), session);
  });
}
