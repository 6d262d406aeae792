import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import styles from '@/app/_deals/deals.module.css';
import type { Advert } from '@/lib/adverts/schema';
import { findKnownAdverts } from '@/lib/adverts/server/queries';
import { isRepriced } from '@/lib/deals/prices';
import { isOpen } from '@/lib/deals/rules/record';
import type { Deal } from '@/lib/deals/schema';
import { PieceThumbnail } from '@/lib/deals/ui/piece-thumbnail';
import { PiecesFit } from '@/lib/deals/ui/pieces-fit';
import { lostPieceOf, pieceLabelOf } from '@/lib/deals/wording';
import type { SpaceKind } from '@/lib/fit/spaces';
import { formatMoney, formatPriceOrFree } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { Badge } from '@/lib/ui/badge';
import { Link } from '@/lib/ui/link';
import { Section } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';

function spacesOnTheWay({ handover, floor, lift }: Deal): SpaceKind[] {
  if (handover === 'pickup') return ['boot'];
  return lift === false || floor === 0 ? ['door'] : ['lift', 'door'];
}

/** What the deal is about and, for a buyer who has yet to get it, whether it fits on its way home. */
export async function Pieces({ deal }: { deal: Deal }): Promise<ReactNode> {
  const [t, locale, adverts] = await Promise.all([
    getTranslations('deals'),
    getLocale(),
    findKnownAdverts(deal.adverts.map(({ _id }) => _id)),
  ]);
  const kinds = spacesOnTheWay(deal);
  const advertOf = (_id: string): Advert | undefined => adverts.find((one) => one._id === _id);
  const measured = deal.adverts.map(({ _id, name, quantity }) => {
    const { widthCm: width, depthCm: depth, heightCm: height, comesApart } = advertOf(_id) ?? {};
    return { _id, name, quantity, comesApart: !!comesApart, size: { width, depth, height } };
  });

  function standingOf(advert: Advert | undefined, quantity: number): string {
    if (!advert) return t('page.gone');
    if (advert.sold && deal.state !== 'completed') return t('page.sold');
    if (advert.pending) return t('page.pending');
    if (advert.priceCents === 0) return formatPriceOrFree(advert.priceCents, locale);
    return t('page.listedAt', { price: formatMoney(advert.priceCents, locale), quantity });
  }

  return (
    <>
      <ul className={styles.list} aria-label={t('page.pieces')}>
        {deal.adverts.map(({ _id, image, ...piece }) => {
          const name = pieceLabelOf(piece);
          const advert = advertOf(_id);
          return (
            <li key={_id} className={styles.piece}>
              <PieceThumbnail image={image} />
              <div>
                {advert && !advert.pending ? <Link href={paths.advert(advert)}>{name}</Link> : name}
                <p className="small-print">
                  {_id === lostPieceOf(deal)?._id ? (
                    <Badge tone="sold">{t('page.lost', { reason: deal.reason ?? '' })}</Badge>
                  ) : (
                    standingOf(advert, piece.quantity)
                  )}
                </p>
              </div>
            </li>
          );
        })}
      </ul>
      {isRepriced(deal, adverts) && (
        <p className="small-print">
          {t('page.repriced', { price: formatMoney(deal.askingPriceCents, locale) })}
        </p>
      )}
      {deal.side === 'buyer' && !deal.isOwner && isOpen(deal) && (
        <Section title={t('car.title', { first: kinds[0] ?? '' })}>
          <Messages namespaces={['fit', 'deals.car']}>
            <PiecesFit pieces={measured} kinds={kinds} />
          </Messages>
        </Section>
      )}
    </>
  );
}
