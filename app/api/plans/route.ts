import { createPlanCall, listPlansCall } from '@/lib/plans/server/calls';
import { createPlan } from '@/lib/plans/server/commands';
import { listPlans } from '@/lib/plans/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(listPlansCall, async ({ member }) => ({
  results: await listPlans(member._id),
}));

export const POST = route(createPlanCall, async ({ member, body, requestKey }) => ({
  plan: await createPlan(member._id, body, requestKey),
}));
