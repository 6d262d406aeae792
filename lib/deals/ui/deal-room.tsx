'use client';

import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import type { Moment } from '@/lib/chat/moments';
import type { RoomContents, RoomState } from '@/lib/chat/schema';
import { AdvertStrip } from '@/lib/chat/ui/advert-strip';
import { Room } from '@/lib/chat/ui/room';
import { callApi } from '@/lib/ui/api';
import { DEALS_IN_A_ROOM } from '../limits';
import { offerLabelOf } from '../prices';
import { isOpen } from '../rules/record';
import type { Deal } from '../schema';
import { DealTicket } from './deal-ticket';
import { HistoryLine } from './history-line';
import { OfferOpener } from './offer-opener';
import { laterOf } from './send-step';
import { StatusLine } from './status-line';

function momentOf(deal?: Deal): Moment {
  if (deal?.state === 'agreed') return deal.pickupAt ? 'meeting' : 'arranging';
  if (deal?.state === 'completed') return 'done';
  return deal && isOpen(deal) ? 'bargaining' : 'asking';
}

/** One that came to nothing keeps its ticket while there is something to do about it. */
function needsTicket(deal: Deal): boolean {
  const { state, due, rest, pickupAt, pickupPassed } = deal;
  return isOpen(deal) || state === 'completed' || !!due || !!rest || (!!pickupAt && !pickupPassed);
}

interface DealRoomProps {
  room: RoomContents;
  readerId: string;
  /** Those of the two members about this advert. */
  deals: Deal[];
}

/** A chat with one strip above the messages, for its deal or else its advert, and the steps among them. */
export function DealRoom({ room, readerId, deals: served }: DealRoomProps): ReactNode {
  const t = useTranslations('deals.offer');
  const [deals, setDeals] = useState(served);
  const asked = useRef(0);
  const between = { advertId: room.chat.advertId._id, memberId: room.other._id };

  function take(arrived: Deal[]): void {
    setDeals((held) => {
      const byId = new Map(held.map((deal) => [deal._id, deal]));
      for (const deal of arrived) byId.set(deal._id, laterOf(byId.get(deal._id), deal));
      return [...byId.values()];
    });
  }

  async function catchUp(): Promise<void> {
    const turn = ++asked.current;
    const query = { ...between, limit: String(DEALS_IN_A_ROOM) };
    const { results } = await callApi('GET', '/api/deals', { query });
    if (turn === asked.current) take(results);
  }

  // Ids sort by time, and only the newest deal of two members for an advert can be open.
  const deal = deals.toSorted((one, another) => one._id.localeCompare(another._id)).at(-1);

  function strip({
    chat: { advertId: advert },
    other,
    isOwner,
    block,
    isSuspended,
  }: RoomState): ReactNode {
    const piece =
      !advert.deleted && !advert.pending && !advert.sold && !block && !isSuspended && advert;
    const mayOffer =
      piece && !(deal && isOpen(deal)) && (!isOwner || !!deal || room.latest.messages.length > 0);
    const opener = mayOffer && (
      <OfferOpener
        small
        variant="secondary"
        pieces={[piece]}
        to={isOwner ? other.username : undefined}
        onSent={(sent) => take([sent])}
      >
        {t(isOwner ? 'make' : offerLabelOf(piece))}
      </OfferOpener>
    );
    if (deal && needsTicket(deal)) {
      return (
        <DealTicket key={deal._id} deal={deal} onChange={(latest) => take([latest])} compact>
          {!deal.rest && opener}
        </DealTicket>
      );
    }
    return (
      <AdvertStrip advert={advert} note={deal && <StatusLine deal={deal} />}>
        {opener}
      </AdvertStrip>
    );
  }

  return (
    <Room
      {...{ room, readerId, strip }}
      moment={momentOf(deal)}
      isDelivery={deal?.handover === 'delivery' && isOpen(deal)}
      totalCents={deal && isOpen(deal) ? deal.totalCents : undefined}
      timelineEvents={deals.flatMap((one) =>
        one.history.map((entry, index) => ({
          key: `${one._id} ${index}`,
          at: entry.at,
          content: (
            <span>
              <HistoryLine deal={one} entry={entry} />
            </span>
          ),
        })),
      )}
      onNews={(news) =>
        void ((news === 'deals' || news === 'connected') && catchUp().catch(console.warn))
      }
    />
  );
}
