import type { ClientSession } from 'mongoose';
import { findDealAdverts, type DealAdvert } from '@/lib/adverts/server/for-deals';
import { inTurn } from '@/lib/platform/turns';
import { inTransaction } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { advanceLine, expireOverdue, type DealSet } from '../rules/deal-set';
import { advertIdsIn, touches } from '../rules/record';
import { deals, type StoredDeal } from './model';
import { announce } from './notices';
import { storeDeals, toIds, type Change } from './store';

export function dealSetOf(openDeals: StoredDeal[], adverts: DealAdvert[] = []): DealSet {
  return {
    now: new Date(),
    deals: new Map(openDeals.map((deal) => [deal._id, deal])),
    flags: new Map(adverts.map(({ _id, flags }) => [_id, flags])),
    nextTicket: () => orderedId().toString(),
  };
}

/** A transaction on one owner's deals. They are serialized to avoid most write conflicts. */
export function inOwnersTurn<Result>(
  ownerId: string | null,
  work: (session: ClientSession) => Promise<Result>,
): Promise<Result> {
  return inTurn(`deals of ${ownerId}`, () => inTransaction(work));
}

/** Bundles tie adverts together, so this follows them until no open deal names a new one. */
async function reach(
  advertIds: string[],
  session: ClientSession,
): Promise<{ found: StoredDeal[]; reached: string[] }> {
  const found = new Map<string, StoredDeal>();
  const reached = new Set<string>();
  for (let next = advertIds; next.length > 0;) {
    for (const id of next) reached.add(id);
    const filter = { advertIds: { $in: toIds(next) }, isOpen: true };
    const open = await deals().find(filter, { session, batchSize: 1000 }).toArray();
    for (const deal of open) found.set(deal._id, deal);
    next = [...new Set(open.flatMap(advertIdsIn))].filter((id) => !reached.has(id));
  }
  return { found: [...found.values()], reached: [...reached] };
}

/** Whose deal took or let go of an advert. */
function guestBehind(changes: Change[], advertId: string): string | undefined {
  const on = changes.filter(({ after }) => touches(after, [advertId]));
  const change =
    on.find(
      ({ after }) => after.state === 'agreed' || after.state === 'completed' || after.promised,
    ) ?? on.find(({ before }) => before?.state === 'agreed');
  return change?.after.guestId ?? undefined;
}

/**
 * Lets `work` apply the rules to some adverts and their open deals, moves the line on, and stores
 * the deals, flags and notifications that result. `actorId` is told nothing of their own doing.
 *
 * The caller must lock the owner (`lockUser`): two transactions that write different deals would
 * otherwise both commit, each blind to the other.
 */
export async function changeDeals<Result>(
  { advertIds, actorId }: { advertIds: string[]; actorId?: string },
  work: (dealSet: DealSet, adverts: DealAdvert[]) => Result | Promise<Result>,
  session: ClientSession,
): Promise<Result> {
  const { found, reached } = await reach(advertIds, session);
  const adverts = await findDealAdverts(reached, session);
  const dealSet = dealSetOf(found, adverts);
  expireOverdue(dealSet);
  const result = await work(dealSet, adverts);
  advanceLine(dealSet);

  const stored = new Map(found.map((deal) => [deal._id, deal]));
  const changes = [...dealSet.deals.values()]
    .map((after) => ({ before: stored.get(after._id), after }))
    .filter(({ before, after }) => before !== after);
  await storeDeals(changes, dealSet.now, session);
  for (const { _id, flags, setFlags } of adverts) {
    await setFlags(dealSet.flags.get(_id) ?? flags, guestBehind(changes, _id));
  }
  await announce(changes, actorId, session);
  if (changes.some(({ before }) => before?.state === 'waiting')) {
    const inLine = found.filter(({ state }) => state === 'waiting');
    tellMembers(
      inLine.flatMap(({ guestId }) => guestId ?? []),
      'deals',
      session,
    );
  }
  return result;
}
