import * as z from 'zod';
import { pagedAnswer } from '@/lib/shared/answers';
import type { Call } from '@/lib/shared/calls';
import { flag, objectId, optional, pagingQuery } from '@/lib/shared/fields';
import { user } from '@/lib/users/schema';
import { actionInput, preview } from '../consequences';
import {
  choiceInput,
  deal,
  dealInput,
  interest,
  piece,
  review,
  reviewInput,
  standing,
  stepInput,
} from '../schema';

const byId = { access: 'member', helpers: true, params: z.object({ id: objectId }) } as const;
const byName = {
  method: 'GET',
  access: 'anyone',
  params: z.object({ username: z.string() }),
} as const;
const answer = z.object({ deal });

export const openDealCall = {
  method: 'POST',
  path: '/api/deals',
  summary: 'Make an offer. A repeated Idempotency-Key header returns the first deal',
  access: 'member',
  helpers: true,
  idempotent: true,
  body: dealInput,
  status: 201,
  answer,
} satisfies Call;

export const listDealsCall = {
  method: 'GET',
  path: '/api/deals',
  summary: 'List your deals, latest change first',
  access: 'member',
  helpers: true,
  query: pagingQuery.extend({
    advertId: optional(objectId),
    memberId: optional(objectId).meta({ description: 'The other member' }),
    open: optional(flag),
  }),
  answer: pagedAnswer(deal),
} satisfies Call;

export const getDealCall = {
  ...byId,
  method: 'GET',
  path: '/api/deals/{id}',
  summary: 'Read one of your deals',
  answer,
} satisfies Call;

export const takeStepCall = {
  ...byId,
  method: 'POST',
  path: '/api/deals/{id}/steps',
  summary: "Take one of a deal's `steps`. Sending the same request again changes nothing",
  body: stepInput,
  answer,
} satisfies Call;

export const pickupCalendarCall = {
  ...byId,
  method: 'GET',
  path: '/api/deals/{id}/pickup.ics',
  summary: 'Download the pickup as a calendar file',
  answer: z.string().meta({ contentMediaType: 'text/calendar' }),
} satisfies Call;

export const reviewDealCall = {
  ...byId,
  method: 'POST',
  path: '/api/deals/{id}/review',
  summary: 'Review the other member of a deal',
  body: reviewInput,
  status: 201,
  answer,
} satisfies Call;

export const dealChatCall = {
  ...byId,
  method: 'POST',
  path: '/api/deals/{id}/chat',
  summary: "Open the chat between a deal's members, anew if it has expired",
  answer: z.object({ chatId: z.string() }),
} satisfies Call;

export const interestCall = {
  ...byId,
  method: 'GET',
  path: '/api/deals/advert/{id}/interest',
  summary: 'List who has made an offer or written about your advert, best offer first',
  answer: z.object({ results: z.array(interest) }),
} satisfies Call;

export const choiceCall = {
  ...byId,
  method: 'POST',
  path: '/api/deals/advert/{id}/choice',
  summary: 'Reserve your advert for, or mark it sold to, an interested member or someone else',
  idempotent: true,
  body: choiceInput,
  answer: z.object({ deal: deal.nullable() }),
} satisfies Call;

export const consequencesCall = {
  method: 'POST',
  path: '/api/deals/consequences',
  summary: 'Preview which of your deals an action would end or complete. It changes nothing',
  access: 'member',
  helpers: true,
  // Asked before an account is deleted.
  unconfirmed: true,
  body: actionInput,
  answer: preview,
} satisfies Call;

export const piecesCall = {
  method: 'GET',
  path: '/api/deals/pieces',
  summary: 'Read those of up to 20 adverts that take an offer now',
  access: 'member',
  helpers: true,
  query: dealInput.pick({ advertIds: true }),
  answer: z.object({ results: z.array(piece) }),
} satisfies Call;

export const favoritePiecesCall = {
  method: 'GET',
  path: '/api/deals/pieces/favorites',
  summary: "Read your favorites among one member's adverts that take an offer now",
  access: 'member',
  query: z.object({ ownerId: objectId }),
  answer: z.object({ results: z.array(piece) }),
} satisfies Call;

export const standingCall = {
  ...byName,
  path: '/api/users/{username}',
  summary: "Read a member's rating, how many they have dealt with, their shop and their delivery",
  answer: z.object({ user: standing.extend(user.pick({ shop: true, delivery: true }).shape) }),
} satisfies Call;

export const reviewsCall = {
  ...byName,
  path: '/api/users/{username}/reviews',
  summary: 'List the reviews of a member, newest first',
  query: pagingQuery,
  answer: pagedAnswer(review),
} satisfies Call;
