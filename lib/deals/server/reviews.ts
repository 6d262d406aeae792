import type { ClientSession } from 'mongoose';
import { currentActing } from '@/lib/auth/server/acting';
import { inTransaction } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { Refusal } from '@/lib/shared/errors';
import { lockUser } from '@/lib/users/server/accounts';
import { requireOneSide } from '../rules/own-side';
import { memberIn, otherRole, ROLES, type DealRecord, type Role } from '../rules/record';
import { isVouchedFor, mayReview, reviewsEnd } from '../rules/table';
import type { Deal, ReviewInput } from '../schema';
import { deals } from './model';
import { announceReview } from './notices';
import { present } from './present';
import { dealNotFound, requireMembership } from './read';
import { Reviews } from './review-model';
import { memberIdsIn, standingChanged, storeDeals } from './store';

/** Locks both members, so no review is written by or about an account during its deletion. */
async function requireMayReview(
  deal: DealRecord,
  role: Role,
  session: ClientSession,
): Promise<void> {
  const refusal = (key: 'reviewedAlready' | 'reviewsClosed' | 'notReviewable'): Refusal =>
    new Refusal('CONFLICT', `deals.errors.${key}`);
  requireOneSide(deal, currentActing());
  if (deal.reviewedBy.includes(role)) throw refusal('reviewedAlready');
  if (!mayReview(deal, role, new Date()))
    throw refusal(reviewsEnd(deal) ? 'reviewsClosed' : 'notReviewable');
  for (const one of ROLES) {
    const member = await lockUser(memberIn(deal, one) ?? '', session);
    if (!member) throw refusal('notReviewable');
    if (one === role && !member.emailConfirmed) {
      throw new Refusal('EMAIL_UNCONFIRMED', 'deals.errors.emailUnconfirmed');
    }
  }
}

export async function reviewDeal(
  authorId: string,
  dealId: string,
  { stars, text = '' }: ReviewInput,
): Promise<Deal> {
  const { role, ...joined } = await requireMembership(authorId, dealId);
  const deal = await inTransaction(async (session) => {
    const before = await deals().findOne({ _id: dealId }, { session });
    if (!before) throw dealNotFound();
    await requireMayReview(before, role, session);

    const now = new Date();
    const after = { ...before, reviewedBy: [...before.reviewedBy, role] };
    const review = {
      ...{ _id: orderedId(), dealId, authorId, stars, text, createdAt: now },
      memberId: memberIn(after, otherRole(role)) ?? '',
      advertName: after.adverts[0]?.name,
      fellThrough: after.state !== 'completed',
      showsAt: isVouchedFor(after) ? reviewsEnd(after) : undefined,
    };
    await Reviews.create([review], { session });
    if (after.reviewedBy.length === ROLES.length) {
      await Reviews.updateMany({ dealId }, { showsAt: now }, { session });
      standingChanged(memberIdsIn(after), session);
    }
    await storeDeals([{ before, after }], now, session);
    await announceReview(after, otherRole(role), session);
    return after;
  });
  return present({ ...joined, deal }, authorId);
}
