import * as z from 'zod';
import { listQuery, shortListQuery } from '@/lib/search/schema';
import { messageAnswer } from '@/lib/shared/answers';
import type { Call } from '@/lib/shared/calls';
import { flag, objectId, optional } from '@/lib/shared/fields';
import { says } from '@/lib/shared/messages';
import { advert, advertInput, advertList, advertPatch, advertUpdate } from '../schema';

const byId = { path: '/api/adverts/{id}', params: z.object({ id: objectId }) } as const;
const own = { ...byId, access: 'member', helpers: true } as const;

export const listAdvertsCall = {
  method: 'GET',
  path: '/api/adverts',
  summary: 'Search adverts, newest first unless sorted otherwise',
  access: 'anyone',
  query: listQuery,
  answer: advertList,
} satisfies Call;

export const publishAdvertCall = {
  method: 'POST',
  path: '/api/adverts',
  summary: 'Publish an advert. A repeated Idempotency-Key header returns the first one',
  access: 'member',
  helpers: true,
  idempotent: true,
  body: advertInput,
  upload: true,
  throttle: { name: 'adverts', limit: 100, seconds: 60 * 60 },
  status: 201,
  answer: advert,
} satisfies Call;

export const getAdvertCall = {
  ...byId,
  method: 'GET',
  summary: 'Read an advert. Any suffix, such as its slug, is ignored',
  access: 'anyone',
  answer: z.object({ results: advert }),
} satisfies Call;

export const updateAdvertCall = {
  ...own,
  method: 'PUT',
  summary: 'Update your advert. Optional fields and photos that are not sent stay',
  body: advertUpdate,
  upload: true,
  answer: z.object({ results: advert }),
} satisfies Call;

export const patchAdvertCall = {
  ...own,
  method: 'PATCH',
  summary: 'Change some fields of your advert, or pause or resume it',
  body: advertPatch,
  answer: z.object({ results: advert }),
} satisfies Call;

export const deleteAdvertCall = {
  ...own,
  method: 'DELETE',
  summary: 'Delete your advert',
  answer: messageAnswer,
} satisfies Call;

export const toggleSoldCall = {
  ...own,
  method: 'PATCH',
  path: '/api/adverts/{id}/toggle-sold',
  summary: 'Flip whether your advert is sold, or set it',
  body: z.object({ sold: optional(flag) }),
  answer: z.object({ sold: z.boolean() }),
} satisfies Call;

export const toggleReservedCall = {
  ...own,
  method: 'PATCH',
  path: '/api/adverts/{id}/toggle-reserved',
  summary: 'Flip whether your advert is reserved, or set it',
  body: z.object({ reserved: optional(flag) }),
  answer: z.object({ reserved: z.boolean() }),
} satisfies Call;

export const sellerAdvertsCall = {
  method: 'GET',
  path: '/api/users/{username}/adverts',
  summary: "List a member's adverts",
  access: 'anyone',
  params: z.object({ username: z.string() }),
  query: listQuery,
  answer: advertList,
} satisfies Call;

export const tagsCall = {
  method: 'GET',
  path: '/api/tags',
  summary: 'List the categories',
  access: 'anyone',
  answer: z.object({ results: z.array(z.string()) }),
} satisfies Call;

export const listSimilarCall = {
  method: 'GET',
  path: '/api/similar/{advertId}',
  summary: 'List up to 30 available adverts like this one and of its type, nearby ones first',
  access: 'anyone',
  params: z.object({ advertId: objectId }),
  query: shortListQuery,
  answer: advertList,
} satisfies Call;

const townId = z.string(says('search.errors.placeUnknown'));

export const distanceCall = {
  method: 'GET',
  path: '/api/distance',
  summary: "Measure the straight line from a reader's town (near) to an advert's (placeId)",
  access: 'anyone',
  query: z.object({ placeId: townId, near: townId }),
  answer: z.object({ distanceKm: z.number() }),
} satisfies Call;
