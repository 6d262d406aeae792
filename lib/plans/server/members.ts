import { randomBytes } from 'node:crypto';
import type { ClientSession } from 'mongoose';
import { advertIdsOf } from '@/lib/adverts/server/queries';
import { inTransaction } from '@/lib/platform/database';
import { hashToken } from '@/lib/platform/secret';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { blockedWith } from '@/lib/safety/server/blocks';
import { Refusal } from '@/lib/shared/errors';
import { lockActiveUser } from '@/lib/users/server/accounts';
import type { EndedContact } from '@/lib/users/server/contact-ended';
import { findUserByName, findUsers } from '@/lib/users/server/queries';
import { MAX_MEMBERS, MAX_PLANS } from '../limits';
import type { Plan } from '../schema';
import { plans, type StoredPlan } from './model';
import {
  announceMember,
  queuePlans,
  queuePlansWith,
  withdrawNewsFrom,
  withdrawNewsOf,
} from './news';
import { linkOf, toPlan } from './present';
import { findByToken, linkEnded, plansOf } from './queries';
import { editPlan, requireOwner, storePlan } from './store';
import { inSuccession } from './succession';

const barredKeyOf = (token: string, userId: string): string => hashToken(`${token} ${userId}`);

/** The caller has locked the member, so that two requests cannot both take the last place. */
export async function requireRoomForPlan(userId: string, session: ClientSession): Promise<void> {
  if ((await plans().countDocuments({ memberIds: userId }, { session })) >= MAX_PLANS)
    throw new Refusal('VALIDATION_ERROR', 'plans.errors.tooManyPlans');
}

export async function sharePlan(userId: string, planId: string): Promise<string> {
  const fresh = randomBytes(24).toString('base64url');
  const { token = fresh } = await editPlan(userId, planId, (plan) => {
    requireOwner(plan, userId);
    plan.token ??= fresh;
  });
  return linkOf(token);
}

export async function endLink(userId: string, planId: string): Promise<void> {
  await editPlan(userId, planId, (plan) => {
    requireOwner(plan, userId);
    plan.token = undefined;
    plan.barred = undefined;
  });
}

export async function joinPlan(userId: string, token: string): Promise<Plan> {
  const joined = await inTransaction(async (session) => {
    await lockActiveUser(userId, session);
    const plan = await findByToken(token, session);
    if (!plan) throw linkEnded();
    if (plan.memberIds.includes(userId)) return plan;
    if (plan.barred?.includes(barredKeyOf(token, userId)))
      throw new Refusal('FORBIDDEN', 'plans.errors.removed');
    const blocked = await blockedWith(userId);
    if (plan.memberIds.some((id) => blocked.has(id)))
      throw new Refusal('BLOCKED', 'plans.errors.blocked');
    if (plan.memberIds.length >= MAX_MEMBERS) throw new Refusal('CONFLICT', 'plans.errors.full');
    await requireRoomForPlan(userId, session);

    plan.memberIds.push(userId);
    await storePlan(plan, session);
    await announceMember(plan, userId, session);
    // The newcomer's deals now count.
    await queuePlans([plan._id], session);
    return plan;
  });
  return toPlan(joined, userId);
}

/** Their notes and votes go with them. If they owned the plan, the next in succession now does. */
async function dropMember(plan: StoredPlan, userId: string, session: ClientSession): Promise<void> {
  if (plan.memberIds[0] === userId) {
    plan.requestKey = undefined;
    plan.memberIds = inSuccession(plan.memberIds, await findUsers(plan.memberIds));
  }
  plan.memberIds = plan.memberIds.filter((id) => id !== userId);
  for (const item of plan.items) {
    item.notes = item.notes.filter((note) => note.userId !== userId);
    item.votes = item.votes.filter((vote) => vote.userId !== userId);
  }
  await withdrawNewsFrom(plan._id, [userId], session);
  await withdrawNewsOf(plan._id, userId, session);
  await queuePlans([plan._id], session);
  tellMembers([userId], 'plans', session);
}

export async function removeMember(
  userId: string,
  { id, username }: { id: string; username: string },
): Promise<void> {
  const member = await findUserByName(username);
  await editPlan(userId, id, (plan, session) => {
    if (member?._id !== userId) requireOwner(plan, userId);
    if (!member || !plan.memberIds.includes(member._id))
      throw new Refusal('NOT_FOUND', 'plans.errors.memberUnknown');
    if (plan.token && member._id !== userId)
      plan.barred = [...(plan.barred ?? []), barredKeyOf(plan.token, member._id)];
    return dropMember(plan, member._id, session);
  });
}

export async function leaveAllPlans(userId: string, session: ClientSession): Promise<void> {
  for (const plan of await plansOf(userId, session)) {
    await dropMember(plan, userId, session);
    await storePlan(plan, session);
  }
}

/** Only an owner can put someone out, so any other member who blocks is the one to leave. */
async function separate(userId: string, otherId: string, session: ClientSession): Promise<void> {
  for (const plan of await plansOf(userId, session)) {
    if (!plan.memberIds.includes(otherId)) continue;
    await dropMember(plan, plan.memberIds[0] === userId ? otherId : userId, session);
    await storePlan(plan, session);
  }
}

export async function followContact(
  { reason, userId, otherId }: EndedContact,
  session: ClientSession,
): Promise<void> {
  if (otherId) return separate(userId, otherId, session);
  if (reason !== 'account-deleted') return;
  await leaveAllPlans(userId, session);
  await queuePlansWith(await advertIdsOf(userId), session);
}
