import type { ClientSession } from 'mongoose';
import type { AdvertChange } from '@/lib/adverts/server/changes';
import { lockUser } from '@/lib/users/server/accounts';
import type { EndedContact } from '@/lib/users/server/contact-ended';
import { lose, openDealsOn, type DealSet } from '../rules/deal-set';
import { advertIdsIn, isOpen, type Reason } from '../rules/record';
import { changeDeals } from './change-deals';
import { deals } from './model';
import { toIds } from './store';

function lossBy({ before, after }: AdvertChange): Reason | undefined {
  if (!after) return 'deleted';
  if (after.hidden) return 'removed';
  return before && before.type !== after.type ? 'type-changed' : undefined;
}

/** Marks as lost the open deals on adverts that are no longer available, in the same transaction. */
export async function loseDealsOn(changes: AdvertChange[], session: ClientSession): Promise<void> {
  const losses = changes.filter(lossBy);
  if (losses.length === 0) return;
  for (const ownerId of new Set(losses.map(({ ownerId }) => ownerId)))
    await lockUser(ownerId, session);
  const advertIds = losses.map(({ advertId }) => advertId);
  const actorId = losses.find(({ after }) => !after?.hidden)?.ownerId;
  const work = (dealSet: DealSet): void => {
    for (const loss of losses) lose(dealSet, openDealsOn(dealSet, [loss.advertId]), lossBy(loss));
  };
  await changeDeals({ advertIds, actorId }, work, session);
}

/** Loses the open deals of a member who has gone, or of two whom a block has parted. */
export async function loseDealsOf(
  { reason, userId, otherId }: EndedContact,
  session: ClientSession,
): Promise<void> {
  await lockUser(userId, session);
  const memberIds = { $all: toIds(otherId ? [userId, otherId] : [userId]) };
  const theirs = await deals().find({ memberIds, isOpen: true }, { session }).toArray();
  if (theirs.length === 0) return;
  for (const ownerId of new Set(theirs.flatMap(({ ownerId }) => ownerId ?? [])))
    await lockUser(ownerId, session);
  const work = (dealSet: DealSet): void =>
    lose(dealSet, theirs.flatMap(({ _id }) => dealSet.deals.get(_id) ?? []).filter(isOpen), reason);
  await changeDeals({ advertIds: theirs.flatMap(advertIdsIn), actorId: userId }, work, session);
}
