import { Types, type ClientSession } from 'mongoose';
import { offsetOf, pagesOf, type Paged, type Paging } from '@/lib/shared/paging';
import {
  confirmedAmong,
  findUserByName,
  memberUnknown,
  usernamesOf,
  type Account,
} from '@/lib/users/server/queries';
import type { Review, Standing } from '../schema';
import { deals } from './model';
import { Counterparts, Reviews, shown, type StoredReview } from './review-model';

/** One who is suspended or has yet to confirm answers 404, like a deleted one. */
export async function requirePublicMember(username: string): Promise<Account> {
  const member = await findUserByName(username);
  if (!member || member.suspended || member.mustConfirm) throw memberUnknown();
  return member;
}

/** By member. Each reviewer counts once, by their latest review. */
async function ratingsOf(memberIds: string[]): Promise<Map<string, Standing['rating']>> {
  const ratings = await Reviews.aggregate<Standing['rating'] & { _id: string }>([
    { $match: { memberId: { $in: memberIds }, ...shown() } },
    { $sort: { _id: -1 } },
    { $group: { _id: { of: '$memberId', by: '$authorId' }, stars: { $first: '$stars' } } },
    { $group: { _id: '$_id.of', average: { $avg: '$stars' }, count: { $sum: 1 } } },
  ]);
  return new Map(ratings.map(({ _id, ...rating }) => [_id, rating]));
}

/** By member. An account with no confirmed address costs nothing to make, so it adds nothing. */
async function countCounterparts(memberIds: string[]): Promise<Map<string, number>> {
  const pairs = await Counterparts.find({ memberIds: { $in: memberIds } }).lean();
  const confirmed = await confirmedAmong(pairs.flatMap((pair) => pair.memberIds));
  const counts = new Map<string, number>();
  for (const pair of pairs) {
    for (const id of pair.memberIds) {
      const isCounted = pair.memberIds.some((other) => other !== id && confirmed.has(other));
      counts.set(id, (counts.get(id) ?? 0) + Number(isCounted));
    }
  }
  return counts;
}

/** Reads the records of any number of members in three queries, and returns the way to each. */
export async function readStandings(memberIds: string[]): Promise<(member: Account) => Standing> {
  const [ratings, counts] = await Promise.all([ratingsOf(memberIds), countCounterparts(memberIds)]);
  return ({ _id, username, createdAt, trader, sale }) => ({
    username,
    memberSince: createdAt.toISOString(),
    rating: ratings.get(_id) ?? { average: null, count: 0 },
    dealsCompleted: counts.get(_id) ?? 0,
    ...(trader && { trader }),
    ...(sale && { sale }),
  });
}

export async function hasCompletedDeal(memberId: string, session: ClientSession): Promise<boolean> {
  const completed = { memberIds: new Types.ObjectId(memberId), state: 'completed' } as const;
  if (await deals().findOne(completed, { session, projection: { _id: 1 } })) return true;
  // Deals expire, and this record of them does not.
  return !!(await Counterparts.exists({ memberIds: memberId }).session(session));
}

export async function standingOf(member: Account): Promise<Standing> {
  return (await readStandings([member._id]))(member);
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
