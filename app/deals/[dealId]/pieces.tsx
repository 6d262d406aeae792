import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import styles from '@/app/_deals/deals.module.css';
import type { Advert } from '@/lib/adverts/schema';
import { findAdverts } from '@/lib/adverts/server/queries';
import { isOpen } from '@/lib/deals/rules/record';
import type { Deal } from '@/lib/deals/schema';
import { CarFit } from '@/lib/deals/ui/car-fit';
import { PieceThumbnail } from '@/lib/deals/ui/piece-thumbnail';
import { lostPieceOf } from '@/lib/deals/wording';
import { formatMoney, formatPriceOrFree } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { Badge } from '@/lib/ui/badge';
import { Link } from '@/lib/ui/link';
import { Section } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';

/** What the deal is about and, for a buyer who has yet to collect it, whether it fits their car. */
export async function Pieces({ deal }: { deal: Deal }): Promise<ReactNode> {
  const [t, locale, adverts] = await Promise.all([
    getTranslations('deals'),
    getLocale(),
    findAdverts(deal.adverts.map(({ _id }) => _id)),
  ]);
  const measured = adverts.map(({ _id, name, widthCm, depthCm, heightCm, comesApart = false }) => ({
    ...{ _id, name, comesApart },
    size: { width: widthCm, depth: depthCm, height: heightCm },
  }));

  function standingOf(advert?: Advert): string {
    if (!advert) return t('page.gone');
    if (advert.sold && deal.state !== 'completed') return t('page.sold');
    if (advert.priceCents === 0) return formatPriceOrFree(advert.priceCents, locale);
    return t('page.listedAt', { price: formatMoney(advert.priceCents, locale) });
  }

  return (
    <>
      <ul className={styles.list} aria-label={t('page.pieces')}>
        {deal.adverts.map(({ _id, name, image }) => {
          const advert = adverts.find((one) => one._id === _id);
          return (
            <li key={_id} className={styles.piece}>
              <PieceThumbnail image={image} />
              <div>
                {advert ? <Link href={paths.advert(advert)}>{name}</Link> : name}
                <p className="small-print">
                  {_id === lostPieceOf(deal)?._id ? (
                    <Badge tone="sold">{t('page.lost', { reason: deal.reason ?? '' })}</Badge>
                  ) : (
                    standingOf(advert)
                  )}
                </p>
              </div>
            </li>
          );
        })}
      </ul>
      {deal.side === 'buyer' && !deal.isOwner && isOpen(deal) && (
        <Section title={t('car.title')}>
          <Messages namespaces={['fit', 'deals.car']}>
            <CarFit pieces={measured} />
          </Messages>
        </Section>
      )}
    </>
  );
}
