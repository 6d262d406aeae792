'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Catalogue } from '@/lib/shared/messages';
import type { Deal } from '../schema';
import { useOtherName } from './parties';
import { When } from './when';

type Key = keyof Catalogue['deals']['status'];

function agreedStatus({ due, times, pickupAt, steps }: Deal): Key {
  if (due === 'fix-time') return 'pickTime';
  if (steps.includes('no-show')) return 'pickupPassed';
  if (times.length > 0 && due !== 'propose-times') return 'theyPickTime';
  return pickupAt ? 'pickup' : 'arrange';
}

function statusOf(deal: Deal): Key {
  const { state, reason, isOwner, due } = deal;
  const last = deal.history.at(-1);
  if (state === 'offered') {
    if (last?.step === 'next-in-line') return isOwner ? 'theirTurnCame' : 'yourTurnCame';
    return due ? 'answer' : 'theyAnswer';
  }
  if (state === 'waiting') return isOwner ? 'theyWait' : 'youWait';
  if (state === 'agreed') return agreedStatus(deal);
  if (state === 'completed' || state === 'expired') return state;
  if (reason) return reason;
  const isMine = last?.by === deal.side;
  if (state === 'declined') return isMine ? 'youDeclined' : 'theyDeclined';
  return isMine ? 'youCancelled' : 'theyCancelled';
}

/** One sentence on where a deal stands, for this reader. */
export function StatusLine({ deal }: { deal: Deal }): ReactNode {
  const t = useTranslations('deals.status');
  return t.rich(statusOf(deal), {
    name: useOtherName(deal),
    place: deal.placeInLine ?? 0,
    expiry: () => deal.expiresAt && <When at={deal.expiresAt} />,
    pickup: () => deal.pickupAt && <When at={deal.pickupAt} />,
  });
}
