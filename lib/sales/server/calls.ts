import * as z from 'zod';
import { advert } from '@/lib/adverts/schema';
import { messageAnswer } from '@/lib/shared/answers';
import type { Call } from '@/lib/shared/calls';
import { objectId } from '@/lib/shared/fields';
import { periodQuery, sale, saleInput } from '../schema';

const byId = { access: 'member', helpers: true, params: z.object({ id: objectId }) } as const;

export const recordSaleCall = {
  ...byId,
  method: 'POST',
  path: '/api/adverts/{id}/sales',
  summary: 'Record a sale over the counter. A repeated Idempotency-Key header returns the first',
  idempotent: true,
  body: saleInput,
  status: 201,
  answer: z.object({ sale, advert }),
} satisfies Call;

export const undoSaleCall = {
  ...byId,
  method: 'DELETE',
  path: '/api/myAdverts/sales/{id}',
  summary: 'Take back a sale over the counter, and put its units on sale again',
  answer: messageAnswer,
} satisfies Call;

export const salesSheetCall = {
  method: 'GET',
  path: '/api/myAdverts/sales.csv',
  summary: 'Download your sales as a spreadsheet, oldest first, from one day to another',
  access: 'member',
  helpers: true,
  query: periodQuery,
  answer: z.custom<Blob>().meta({ contentMediaType: 'text/csv' }),
} satisfies Call;

export const resultsSheetCall = {
  method: 'GET',
  path: '/api/console/results.csv',
  summary: 'Download what was rehomed on the site, by month and category, from one day to another',
  access: 'operator',
  query: periodQuery,
  answer: z.custom<Blob>().meta({ contentMediaType: 'text/csv' }),
} satisfies Call;

export const strikeSaleCall = {
  method: 'PUT',
  path: '/api/console/sales/{id}',
  summary: 'Leave a false sale out of the site’s results, or count it again',
  access: 'operator',
  params: z.object({ id: z.string().max(100) }),
  body: z.object({ struck: z.boolean() }),
  answer: messageAnswer,
} satisfies Call;
