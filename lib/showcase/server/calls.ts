import * as z from 'zod';
import { advertList } from '@/lib/adverts/schema';
import { shortListQuery } from '@/lib/search/schema';
import type { Call } from '@/lib/shared/calls';
import { objectId } from '@/lib/shared/fields';
import { says } from '@/lib/shared/messages';
import type * as calls from './calls';

declare module '@/lib/shared/calls' {
  interface CallModules {
    showcase: typeof calls;
  }
}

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
