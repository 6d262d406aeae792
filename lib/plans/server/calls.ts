import * as z from 'zod';
import { messageAnswer } from '@/lib/shared/answers';
import type { Call } from '@/lib/shared/calls';
import { objectId } from '@/lib/shared/fields';
import { says } from '@/lib/shared/messages';
import { MAX_NEEDS_TEXT } from '../limits';
import {
  candidates,
  candidatesInput,
  itemChanges,
  plan,
  planChanges,
  planInput,
  proposalInput,
  proposals,
  turnedUp,
} from '../schema';

const answer = z.object({ plan });
const ofPlan = { access: 'member', params: z.object({ id: objectId }) } as const;
const ofItem = { ...ofPlan, params: ofPlan.params.extend({ advertId: objectId }) };
const byLink = {
  path: '/api/plans/shared/{token}',
  params: z.object({ token: z.string() }),
} as const;
const looking = { name: 'plan-candidates', limit: 120, seconds: 60 };

export const readNeedsCall = {
  method: 'GET',
  path: '/api/plans/needs',
  summary: 'Read a typed list, such as "bed, 4 chairs, 2 lamps", in either language',
  access: 'anyone',
  query: z.object({
    needs: z
      .string(says('planning.errors.needsRequired'))
      .max(MAX_NEEDS_TEXT, says('planning.errors.needsTooLong')),
  }),
  answer: z.object({ needs: z.array(z.object({ q: z.string(), quantity: z.int() })) }),
} satisfies Call;

export const proposeCall = {
  method: 'POST',
  path: '/api/plans/proposals',
  summary: 'Propose adverts that meet a list of needs within a budget. Nothing is stored',
  access: 'anyone',
  body: proposalInput,
  throttle: { name: 'plan-proposals', limit: 60, seconds: 60 },
  answer: proposals,
} satisfies Call;

export const listCandidatesCall = {
  method: 'POST',
  path: '/api/plans/candidates',
  summary: 'List the cheapest adverts that meet one need, to swap a piece of a proposal',
  access: 'anyone',
  body: candidatesInput,
  throttle: looking,
  answer: candidates,
} satisfies Call;

export const createPlanCall = {
  method: 'POST',
  path: '/api/plans',
  summary: 'Start a plan',
  access: 'member',
  idempotent: true,
  body: planInput,
  status: 201,
  answer,
} satisfies Call;

export const listPlansCall = {
  method: 'GET',
  path: '/api/plans',
  summary: 'List the plans that you are a member of, newest first',
  access: 'member',
  answer: z.object({ results: z.array(plan) }),
} satisfies Call;

export const readPlanCall = {
  ...ofPlan,
  method: 'GET',
  path: '/api/plans/{id}',
  summary: 'Read one of your plans',
  answer,
} satisfies Call;

export const changePlanCall = {
  ...ofPlan,
  method: 'PATCH',
  path: '/api/plans/{id}',
  summary: 'Change a plan. What is not sent stays',
  body: planChanges,
  answer,
} satisfies Call;

export const deletePlanCall = {
  ...ofPlan,
  method: 'DELETE',
  path: '/api/plans/{id}',
  summary: 'Delete a plan that you own, for all its members',
  answer,
} satisfies Call;

export const putItemCall = {
  ...ofItem,
  method: 'PUT',
  path: '/api/plans/{id}/items/{advertId}',
  summary: 'Add an advert to a plan, or change its item. What is not sent stays',
  body: itemChanges,
  answer,
} satisfies Call;

export const removeItemCall = {
  ...ofItem,
  method: 'DELETE',
  path: '/api/plans/{id}/items/{advertId}',
  summary: 'Take an item out of a plan',
  answer,
} satisfies Call;

export const listReplacementsCall = {
  ...ofItem,
  method: 'GET',
  path: '/api/plans/{id}/items/{advertId}/replacements',
  summary: "List adverts that could take an item's place in the room and in the budget",
  throttle: looking,
  answer: candidates,
} satisfies Call;

export const listTurnedUpCall = {
  ...ofPlan,
  method: 'GET',
  path: '/api/plans/{id}/turned-up',
  summary: 'List what is now for sale, within the budget, for the needs that a plan has not met',
  throttle: looking,
  answer: turnedUp,
} satisfies Call;

export const sharePlanCall = {
  ...ofPlan,
  method: 'POST',
  path: '/api/plans/{id}/link',
  summary: 'Get the link of a plan that you own, and make one if it has none',
  answer: z.object({ url: z.string() }),
} satisfies Call;

export const endLinkCall = {
  ...ofPlan,
  method: 'DELETE',
  path: '/api/plans/{id}/link',
  summary: 'End the link of a plan that you own. Its members stay',
  answer: messageAnswer,
} satisfies Call;

export const removeMemberCall = {
  ...ofPlan,
  method: 'DELETE',
  path: '/api/plans/{id}/members/{username}',
  summary: 'Leave a plan, or remove a member from one that you own',
  params: ofPlan.params.extend({ username: z.string() }),
  answer: messageAnswer,
} satisfies Call;

export const readSharedPlanCall = {
  ...byLink,
  method: 'GET',
  summary: 'Read a plan by its link, with asking prices and no deals',
  access: 'anyone',
  answer,
} satisfies Call;

export const joinPlanCall = {
  ...byLink,
  method: 'POST',
  summary: 'Join a plan by its link',
  access: 'member',
  throttle: { name: 'join-plan', limit: 60, seconds: 60 * 60 },
  answer,
} satisfies Call;
