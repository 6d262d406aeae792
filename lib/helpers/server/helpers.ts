import type { ClientSession } from 'mongoose';
import { endHelperLogins, startHelperLogin, type Member } from '@/lib/auth/server/logins';
import { withdraw } from '@/lib/notifications/server/commands';
import { notify } from '@/lib/notifications/server/notify';
import { inTransaction } from '@/lib/platform/database';
import { requireNotBlocked } from '@/lib/safety/server/blocks';
import { Refusal } from '@/lib/shared/errors';
import { paths } from '@/lib/shared/paths';
import { lockActiveUser, lockUser } from '@/lib/users/server/accounts';
import type { EndedContact } from '@/lib/users/server/contact-ended';
import {
  findUserByName,
  memberUnknown,
  requireUserByName,
  usernamesOf,
  type Account,
} from '@/lib/users/server/queries';
import { MAX_HELPERS, type Colleague } from '../schema';
import { Helpers } from './model';

interface Pair {
  ownerId: string;
  helperId: string;
}

const subjectOf = ({ ownerId, helperId }: Pair): string => `helper:${ownerId}:${helperId}`;

function tell(
  pair: Pair,
  news: 'added' | 'removed' | 'left',
  session: ClientSession,
): Promise<void> {
  const { ownerId, helperId } = pair;
  const [actorId, toldId] = news === 'left' ? [helperId, ownerId] : [ownerId, helperId];
  const sentence = { key: `helpers.notifications.${news}` } as const;
  const about = { subject: subjectOf(pair), path: paths.helpers, actorId };
  return notify([toldId], { kind: 'helper', sentence, ...about }, session);
}

/** Repeating it changes nothing. */
export async function addHelper(ownerId: string, username: string): Promise<void> {
  const { _id: helperId } = await requireUserByName(username);
  if (helperId === ownerId) throw new Refusal('VALIDATION_ERROR', 'helpers.errors.oneself');
  const pair = { ownerId, helperId };
  await inTransaction(async (session) => {
    // This also puts the shop's requests in line, so they cannot pass the limit together.
    await lockActiveUser(ownerId, session);
    const helper = await lockUser(helperId, session);
    if (!helper || helper.suspended || helper.mustConfirm) throw memberUnknown();
    await requireNotBlocked(ownerId, helperId);
    if (await Helpers.exists(pair).session(session)) return;
    if ((await Helpers.countDocuments({ ownerId }, { session })) >= MAX_HELPERS)
      throw new Refusal('CONFLICT', 'helpers.errors.tooMany', { values: { most: MAX_HELPERS } });
    await Helpers.create([{ ...pair, since: new Date() }], { session });
    // The shop may still hold the news that they left.
    await withdraw({ subject: subjectOf(pair) }, session);
    await tell(pair, 'added', session);
  });
}

/** False if they were no helper. */
async function part(pair: Pair, session: ClientSession): Promise<boolean> {
  if ((await Helpers.deleteOne(pair, { session })).deletedCount === 0) return false;
  await endHelperLogins(pair.ownerId, pair.helperId, session);
  await withdraw({ subject: subjectOf(pair) }, session);
  return true;
}

function partAndTell(pair: Pair, news: 'removed' | 'left'): Promise<void> {
  return inTransaction(async (session) => {
    if (await part(pair, session)) await tell(pair, news, session);
  });
}

export async function removeHelper(ownerId: string, username: string): Promise<void> {
  const helper = await requireUserByName(username);
  await partAndTell({ ownerId, helperId: helper._id }, 'removed');
}

export async function leaveShop(helperId: string, username: string): Promise<void> {
  const shop = await requireUserByName(username);
  await partAndTell({ ownerId: shop._id, helperId }, 'left');
}

/** A suspension ends only the logins, so that both carry on after a reinstatement. */
export async function partOnEndedContact(
  { reason, userId, otherId }: EndedContact,
  session: ClientSession,
): Promise<void> {
  if (reason === 'suspended') return;
  const $or = [
    { ownerId: userId, ...(otherId && { helperId: otherId }) },
    { helperId: userId, ...(otherId && { ownerId: otherId }) },
  ];
  for (const { ownerId, helperId } of await Helpers.find({ $or }, null, { session }).lean())
    await part({ ownerId: ownerId.toString(), helperId: helperId.toString() }, session);
}

export async function logInAs(
  helper: Member,
  username: string,
): Promise<{ loginKey: string; shop: Account }> {
  const notHelper = (): Refusal => new Refusal('FORBIDDEN', 'helpers.errors.notHelper');
  const ownerId = (await findUserByName(username))?._id;
  if (!ownerId) throw notHelper();
  return inTransaction(async (session) => {
    // Both are writes, so a removal, a suspension or a new deal commits wholly before or after.
    const pair = { ownerId, helperId: helper._id };
    await Helpers.findOneAndUpdate(pair, { actedAt: new Date() }, { session }).orFail(notHelper);
    const shop = await lockUser(ownerId, session);
    if (!shop || shop.suspended) throw new Refusal('FORBIDDEN', 'helpers.errors.shopSuspended');
    return { loginKey: await startHelperLogin(ownerId, helper, session), shop };
  });
}

/** A helper could answer their own offer, and review themselves. */
export async function requireNotColleagues(
  oneId: string,
  otherId: string,
  session: ClientSession,
): Promise<void> {
  const either = { $in: [oneId, otherId] };
  if (
    await Helpers.exists({ ownerId: either, helperId: either, actedAt: { $exists: true } }).session(
      session,
    )
  )
    throw new Refusal('FORBIDDEN', 'helpers.errors.noDeal');
}

async function listBy(own: keyof Pair, other: keyof Pair, userId: string): Promise<Colleague[]> {
  const found = await Helpers.find({ [own]: userId })
    .sort({ since: 1 })
    .lean();
  const names = await usernamesOf(found.map((pair) => pair[other].toString()));
  return found.flatMap((pair) => {
    const _id = pair[other].toString();
    const username = names.get(_id);
    return username ? { _id, username, since: pair.since.toISOString() } : [];
  });
}

export function listHelpers(shopId: string): Promise<Colleague[]> {
  return listBy('ownerId', 'helperId', shopId);
}

export function listShopsHelped(helperId: string): Promise<Colleague[]> {
  return listBy('helperId', 'ownerId', helperId);
}
