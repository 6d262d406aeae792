import type { ClientSession } from 'mongoose';
import type { AdvertChange } from '@/lib/adverts/server/changes';
import { withdraw } from '@/lib/notifications/server/commands';
import { notify } from '@/lib/notifications/server/notify';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { enqueueAll } from '@/lib/platform/tasks/enqueue';
import { defineTask } from '@/lib/platform/tasks/task';
import { paths } from '@/lib/shared/paths';
import { plans, remember, type StoredItem, type StoredPlan } from './model';
import { isLost, standingsOf } from './standing';

const subjectOf = (planId: string, id: string): string => `plan:${planId}:${id}`;

export function announceMember(
  { _id, name, memberIds }: StoredPlan,
  actorId: string,
  session: ClientSession,
): Promise<void> {
  const sentence = { key: 'plans.news.joined', values: { plan: name } } as const;
  const about = { subject: subjectOf(_id, actorId), path: paths.plan(_id), actorId };
  return notify(memberIds, { kind: 'plan', sentence, ...about }, session);
}

function announceGone(
  { _id, name: plan, memberIds }: StoredPlan,
  { advertId, name, quantity }: StoredItem,
  session: ClientSession,
): Promise<void> {
  const sentence = { key: 'plans.news.gone', values: { plan, name, quantity } } as const;
  const about = { subject: subjectOf(_id, advertId), path: paths.plan(_id), advertId };
  return notify(memberIds, { kind: 'plan', sentence, ...about }, session);
}

/** Takes back what was said of an item, or of a member, that no longer holds. */
export function withdrawNewsOf(planId: string, id: string, session: ClientSession): Promise<void> {
  return withdraw({ subject: subjectOf(planId, id) }, session);
}

/** For those who can no longer open the plan. */
export function withdrawNewsFrom(
  planId: string,
  userIds: string[],
  session: ClientSession,
): Promise<void> {
  return withdraw({ userId: { $in: userIds }, kind: 'plan', path: paths.plan(planId) }, session);
}

/** Compares a plan with its adverts and deals as they now are, and tells its members. */
export const followPlan = defineTask<string>({
  kind: 'plan-news',
  queue: 'adverts',
  async runInTransaction(_id, session) {
    const plan = await plans().findOne({ _id }, { session });
    if (!plan) return;
    const items: StoredItem[] = [];
    for (const standing of await standingsOf(plan)) {
      const { item: before, advert } = standing;
      const item = { ...before, ...(advert && remember(advert)), isGone: isLost(standing) };
      if (item.isGone && !before.isGone) await announceGone(plan, item, session);
      if (before.isGone && !item.isGone) await withdrawNewsOf(_id, item.advertId, session);
      items.push(item);
    }
    await plans().updateOne({ _id }, { $set: { items } }, { session });
    tellMembers(plan.memberIds, 'plans', session);
  },
});

export function queuePlans(planIds: string[], session: ClientSession): Promise<void> {
  const entries = planIds.map((id) => ({ payload: id, key: id }));
  return enqueueAll(followPlan, entries, session);
}

export async function queuePlansWith(advertIds: string[], session: ClientSession): Promise<void> {
  if (advertIds.length === 0) return;
  const holding = await plans()
    .find({ 'items.advertId': { $in: advertIds } }, { session, projection: { _id: 1 } })
    .toArray();
  const planIds = holding.map(({ _id }) => _id);
  await queuePlans(planIds, session);
}

export function followAdverts(changes: AdvertChange[], session: ClientSession): Promise<void> {
  const advertIds = changes.filter(({ before }) => before).map(({ advertId }) => advertId);
  return queuePlansWith(advertIds, session);
}
