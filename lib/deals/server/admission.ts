import type { ClientSession } from 'mongoose';
import { currentActing } from '@/lib/auth/server/acting';
import { hasWrittenAbout } from '@/lib/chat/server/about-advert';
import { settings } from '@/lib/platform/settings';
import { requireNotBlocked } from '@/lib/safety/server/blocks';
import { DAY_MS, HOUR_MS } from '@/lib/shared/durations';
import { invalidField, loginRequired, Refusal } from '@/lib/shared/errors';
import { lockUser } from '@/lib/users/server/accounts';
import { findSeller, memberUnknown } from '@/lib/users/server/queries';
import { requireOneSide } from '../rules/own-side';
import { otherRole, ROLES, touches, type Role } from '../rules/record';
import { deals } from './model';
import { toIds } from './store';

const DEALS_AN_HOUR = 30;
const DEALS_A_DAY_FOR_ONE_ADVERT = 3;

export interface Parties {
  ownerId: string;
  guestId: string;
  /** Which of them is asking. */
  by: Role;
}

export async function findParties(
  memberId: string,
  ownerId: string,
  username?: string,
): Promise<Parties> {
  const named = username ? await findSeller(username) : undefined;
  if (memberId !== ownerId) {
    if (username && named?._id !== ownerId)
      throw invalidField('with', 'deals.errors.withIsForOwners');
    return { ownerId, guestId: memberId, by: 'guest' };
  }
  if (!username || named?._id === memberId) throw invalidField('with', 'deals.errors.ownAdvert');
  if (!named) throw memberUnknown();
  return { ownerId, guestId: named._id, by: 'owner' };
}

/** Locks both members, so a block, suspension or deletion commits wholly before or after. */
export async function lockParties(parties: Parties, session: ClientSession): Promise<void> {
  const { by } = parties;
  requireOneSide(parties, currentActing());
  for (const role of ROLES) {
    const member = await lockUser(parties[`${role}Id`], session);
    if (!member || member.suspended) throw role === by ? loginRequired() : memberUnknown();
  }
  await requireNotBlocked(parties[`${by}Id`], parties[`${otherRole(by)}Id`]);
}

/** An owner may open a deal only with a member who has shown interest. */
export async function requireInterest(
  guestId: string,
  advertIds: string[],
  session: ClientSession,
): Promise<void> {
  const theirs = { advertIds: { $in: toIds(advertIds) }, guestId };
  if (await deals().findOne(theirs, { session, projection: { _id: 1 } })) return;
  if (await hasWrittenAbout(guestId, advertIds)) return;
  throw new Refusal('FORBIDDEN', 'deals.errors.noInterest');
}

/** Counts the deals themselves, so a refused or repeated request uses nothing up. */
export async function requireAllowance(
  openerId: string,
  advertIds: string[],
  session: ClientSession,
): Promise<void> {
  if (settings().RATE_LIMITS === 'off') return;
  const now = Date.now();
  const today = await deals()
    .find({ openerId, openedAt: { $gt: new Date(now - DAY_MS) } }, { session })
    .sort({ openedAt: -1 })
    .toArray();
  const waitFor = (oldest: { openedAt: Date } | undefined, windowMs: number): number =>
    oldest ? Math.ceil((oldest.openedAt.getTime() + windowMs - now) / 1000) : 0;
  const forAny = waitFor(today[DEALS_AN_HOUR - 1], HOUR_MS);
  const forThese = advertIds.map((id) =>
    waitFor(today.filter((deal) => touches(deal, [id]))[DEALS_A_DAY_FOR_ONE_ADVERT - 1], DAY_MS),
  );
  const retryAfterSeconds = Math.max(forAny, ...forThese);
  if (retryAfterSeconds <= 0) return;
  const key = retryAfterSeconds === forAny ? 'tooManyDeals' : 'tooManyForAdvert';
  throw new Refusal('TOO_MANY_REQUESTS', `deals.errors.${key}`, { retryAfterSeconds });
}
