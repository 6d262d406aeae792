import { Types, type ClientSession, type mongo } from 'mongoose';
import { joinAdverts, type WithAdverts } from '@/lib/adverts/server/for-deals';
import { Refusal } from '@/lib/shared/errors';
import { joinUsers, type WithUsers } from '@/lib/users/server/queries';
import { roleOf, type DealRecord, type Role } from '../rules/record';
import { attendTo } from './deadlines';
import { deals, type StoredDeal } from './model';

/** A deal with its members and adverts as they are now. */
export interface Joined<Record extends DealRecord = StoredDeal> extends WithUsers, WithAdverts {
  deal: Record;
}

export const dealNotFound = (): Refusal => new Refusal('NOT_FOUND', 'deals.errors.notFound');

export const isDue = ({ deal }: Joined): boolean => deal.dueAt <= new Date();

export function joinDeals(stages: mongo.Document[], session?: ClientSession): Promise<Joined[]> {
  const joins = [joinUsers('deal.memberIds'), joinAdverts('deal.advertIds')];
  const pipeline = [...stages, { $replaceWith: { deal: '$$ROOT' } }, ...joins];
  return deals().aggregate<Joined>(pipeline, { session }).toArray();
}

/** What time has done to a deal is done before anyone sees it, whether or not its task has run. */
export async function readDeals(stages: mongo.Document[]): Promise<Joined[]> {
  const found = await joinDeals(stages);
  const due = found.filter(isDue);
  for (const { deal } of due) await attendTo(deal);
  return due.length > 0 ? readDeals(stages) : found;
}

/** The access check of every call: it admits the deal's two members only. */
export function theirs(memberId: string, dealId: string): mongo.Document[] {
  return [{ $match: { _id: dealId, memberIds: new Types.ObjectId(memberId) } }];
}

export function membershipIn([joined]: Joined[], memberId: string): Joined & { role: Role } {
  const role = joined && roleOf(joined.deal, memberId);
  if (!joined || !role) throw dealNotFound();
  return { ...joined, role };
}

export async function requireMembership(
  memberId: string,
  dealId: string,
): Promise<Joined & { role: Role }> {
  return membershipIn(await readDeals(theirs(memberId, dealId)), memberId);
}
