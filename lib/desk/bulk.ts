import type { Advert } from '@/lib/adverts/schema';

export const BULK_ACTIONS = ['lower', 'pause', 'resume', 'sell', 'delete'] as const;
export type BulkAction = (typeof BULK_ACTIONS)[number];

type State = Pick<Advert, 'type' | 'priceCents' | 'sold'> & { paused?: boolean };

/** Whether an action has anything to do to an advert. */
export const SUITS: Record<BulkAction, (advert: State) => boolean> = {
  lower: ({ sold, priceCents, type }) => !sold && priceCents > 0 && type === 'sell',
  pause: ({ sold, paused }) => !sold && !paused,
  resume: ({ paused }) => !!paused,
  sell: ({ sold }) => !sold,
  delete: () => true,
};
