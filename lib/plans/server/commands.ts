import { findAdverts } from '@/lib/adverts/server/queries';
import { inTransaction } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { keepMarket } from '@/lib/platform/rules';
import { hashToken } from '@/lib/platform/secret';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { invalidField } from '@/lib/shared/errors';
import { lockActiveUser } from '@/lib/users/server/accounts';
import { MAX_NEEDS } from '../limits';
import { mergeNeeds } from '../merge-needs';
import type { Plan, PlanChanges, PlanInput } from '../schema';
import { needAt, newItem, requireUnits } from './items';
import { requireRoomForPlan } from './members';
import { Plans, plans, type StoredItem, type StoredPlan } from './model';
import { withdrawNewsFrom } from './news';
import { toPlan } from './present';
import { requirePlan } from './queries';
import { requireKnownArea } from './searches';
import { isLost, standingsOf } from './standing';
import { editPlan, requireOwner, storePlan } from './store';

function applyChanges(plan: StoredPlan, changes: PlanChanges): void {
  const { budget, needs: sent, needsBefore, ...others } = changes;
  const needs = sent && needsBefore ? mergeNeeds(needsBefore, sent, plan.needs) : sent;
  if (needs && needs.length > MAX_NEEDS) throw invalidField('needs', 'plans.errors.needCount');
  for (const [field, value] of Object.entries({ ...others, needs, budgetCents: budget })) {
    if (value !== undefined) Object.assign(plan, { [field]: value ?? undefined });
  }
  requireKnownArea(plan);
}

/**
 * An item that names its need comes from a proposal, which may be some minutes old. If its advert
 * has since left, the plan is still made, and shows that need as missing.
 */
async function firstItems(plan: StoredPlan, sent: PlanInput['items'] = []): Promise<StoredItem[]> {
  const distinct = new Map(sent.map((one) => [one.advertId, one]));
  const adverts = await findAdverts([...distinct.keys()]);
  const items = [...distinct.values()].flatMap(({ advertId, quantity, need }) => {
    const advert = adverts.find(({ _id, paused }) => _id === advertId && !paused);
    if (need !== undefined)
      return advert ? { ...newItem(advert), quantity, need: needAt(plan, need) } : [];
    if (advert) requireUnits(advert, quantity);
    return { ...newItem(advert), quantity };
  });
  const standings = await standingsOf({ ...plan, items });
  return standings.map((standing) => ({ ...standing.item, isGone: isLost(standing) }));
}

export async function createPlan(
  userId: string,
  { items, ...fields }: PlanInput,
  idempotencyKey?: string,
): Promise<Plan> {
  const requestKey = idempotencyKey ? hashToken(`${userId} ${idempotencyKey}`) : undefined;
  const plan: StoredPlan = {
    ...{ _id: orderedId().toString(), name: fields.name, memberIds: [userId] },
    ...{ needs: [], items: [], requestKey, updatedAt: new Date() },
  };
  applyChanges(plan, fields);
  const stored = await inTransaction(async (session) => {
    await lockActiveUser(userId, session);
    const first = requestKey && (await plans().findOne({ requestKey }, { session }));
    if (first) return first;
    await requireRoomForPlan(userId, session);
    await keepMarket(Plans, session);
    plan.items = await firstItems(plan, items);
    await storePlan(plan, session);
    return plan;
  });
  return toPlan(stored, userId);
}

export async function changePlan(
  userId: string,
  planId: string,
  changes: PlanChanges,
): Promise<Plan> {
  return toPlan(await editPlan(userId, planId, (plan) => applyChanges(plan, changes)), userId);
}

/** Returns the plan as it was. */
export async function deletePlan(userId: string, planId: string): Promise<Plan> {
  const shown = await requirePlan(userId, planId);
  await editPlan(userId, planId, async (plan, session) => {
    requireOwner(plan, userId);
    await withdrawNewsFrom(planId, plan.memberIds, session);
    tellMembers(plan.memberIds, 'plans', session);
    plan.memberIds = [];
  });
  return shown;
}
