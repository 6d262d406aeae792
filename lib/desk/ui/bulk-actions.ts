import { fromCents } from '@/lib/shared/money';
import { callApi, unlessGone } from '@/lib/ui/api';
import type { DeskAdvert } from '../schema';
import { loweredCents } from '../terms';

interface BulkAction {
  suits: (advert: DeskAdvert) => boolean;
  /** Each sends the value that it wants, so one that is tried again does no harm. */
  run: (advert: DeskAdvert, percent: number) => Promise<unknown>;
}

const patch = (
  { _id: id }: DeskAdvert,
  body: { price?: number; paused?: boolean; version?: number },
): Promise<unknown> => callApi('PATCH', '/api/adverts/{id}', { params: { id }, body });

export const BULK_ACTIONS = {
  lower: {
    suits: ({ sold, free, type }) => !sold && !free && type === 'sell',
    run: (advert, percent) =>
      patch(advert, {
        price: fromCents(loweredCents(advert.priceCents, percent)),
        version: advert.version,
      }),
  },
  pause: {
    suits: ({ sold, paused }) => !sold && !paused,
    run: (advert) => patch(advert, { paused: true }),
  },
  resume: { suits: ({ paused }) => paused, run: (advert) => patch(advert, { paused: false }) },
  sell: {
    suits: ({ sold }) => !sold,
    run: ({ _id: id }) =>
      callApi('PATCH', '/api/adverts/{id}/toggle-sold', { params: { id }, body: { sold: true } }),
  },
  delete: {
    suits: () => true,
    run: ({ _id: id }) =>
      callApi('DELETE', '/api/adverts/{id}', { params: { id } }).catch(unlessGone),
  },
} satisfies Record<string, BulkAction>;

export type BulkName = keyof typeof BULK_ACTIONS;
