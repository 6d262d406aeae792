import { Refusal } from '@/lib/shared/errors';
import { offsetOf, pagesOf, type Paged, type Paging } from '@/lib/shared/paging';
import {
  countConfirmed,
  findUserByName,
  usernamesOf,
  type Account,
} from '@/lib/users/server/queries';
import type { Review, Standing } from '../schema';
import { Counterparts, Reviews, shown, type StoredReview } from './review-model';

/** A suspended member answers 404, like a deleted one. */
export async function requirePublicMember(username: string): Promise<Account> {
  const member = await findUserByName(username);
  if (!member || member.suspended) throw new Refusal('NOT_FOUND', 'safety.errors.memberUnknown');
  return member;
}

/** Each reviewer counts once, by their latest review. */
async function ratingOf(memberId: string): Promise<Standing['rating']> {
  const [rating] = await Reviews.aggregate<Standing['rating']>([
    { $match: { memberId, ...shown() } },
    { $sort: { _id: -1 } },
    { $group: { _id: '$authorId', stars: { $first: '$stars' } } },
    { $group: { _id: null, average: { $avg: '$stars' }, count: { $sum: 1 } } },
    { $unset: '_id' },
  ]);
  return rating ?? { average: null, count: 0 };
}

/** An account with no confirmed address costs nothing to make, so it adds nothing. */
async function countCounterparts(memberId: string): Promise<number> {
  const ids = await Counterparts.distinct('memberIds', { memberIds: memberId });
  return countConfirmed(ids.filter((id) => id !== memberId));
}

export async function standingOf({
  _id,
  username,
  createdAt,
  trader,
  sale,
}: Account): Promise<Standing> {
  const [rating, dealsCompleted] = await Promise.all([ratingOf(_id), countCounterparts(_id)]);
  const selling = { ...(trader && { trader }), ...(sale && { sale }) };
  return { username, memberSince: createdAt.toISOString(), rating, dealsCompleted, ...selling };
}

export async function toReviews(stored: StoredReview[]): Promise<Review[]> {
  const usernames = await usernamesOf(stored.map(({ authorId }) => authorId));
  return stored.flatMap(({ _id, stars, text, authorId, advertName, fellThrough, createdAt }) => {
    const author = usernames.get(authorId);
    const review = { _id: _id.toString(), stars, text, advertName, fellThrough };
    return author ? [{ ...review, author, createdAt: createdAt.toISOString() }] : [];
  });
}

/** About a member, newest first. */
export async function listReviewsOf(memberId: string, paging: Paging): Promise<Paged<Review>> {
  const filter = { memberId, ...shown() };
  const [stored, count] = await Promise.all([
    Reviews.find(filter).sort({ _id: -1 }).skip(offsetOf(paging)).limit(paging.limit).lean(),
    Reviews.countDocuments(filter),
  ]);
  return { results: await toReviews(stored), ...pagesOf(count, paging) };
}

/** A deal's reviews as one of its members may read them: their own, and the other's once it shows. */
export async function reviewsOfDeal(readerId: string, dealId: string): Promise<Review[]> {
  const readable = [
    { authorId: readerId, removed: { $ne: true } },
    { memberId: readerId, ...shown() },
  ];
  return toReviews(await Reviews.find({ dealId, $or: readable }).sort({ _id: 1 }).lean());
}
