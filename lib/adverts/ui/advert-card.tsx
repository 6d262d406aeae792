// A client component for speed: the server would build each card twice, as data and as HTML.
'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { CardPhoto } from '@/lib/photos/ui/card-photo';
import { formatAskingPrice } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { Badge } from '@/lib/ui/badge';
import { classes } from '@/lib/ui/classes';
import { Link } from '@/lib/ui/link';
import { PriceTicket } from '@/lib/ui/price-ticket';
import { formatRoughDistance } from '@/lib/shared/measures';
import type { Card } from '../card';
import styles from './advert-card.module.css';
import { AdvertStatus } from './advert-status';

interface AdvertCardProps {
  advert: Card;
  /** For the first row, which should not wait to be scrolled to. */
  eager?: boolean;
  /** Sits in the picture's top right corner. */
  corner?: ReactNode;
  /** One line, in place of the summary. */
  children?: ReactNode;
}

/** A picture with a back, and at most three lines under it. Needs the `adverts.status` messages. */
export function AdvertCard({ advert, eager, corner, children }: AdvertCardProps): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { photo, shortName } = advert;
  const [isTurned, setTurned] = useState(false);

  return (
    <article
      className={classes(styles.card, advert.sold && styles.sold, isTurned && styles.turned)}
    >
      <Link
        href={advert.href}
        className={styles.link}
        title={shortName === advert.name ? undefined : advert.name}
      >
        <div className={styles.front}>
          <CardPhoto photo={photo} eager={eager} />
          {advert.type === 'buy' && !advert.sold && (
            <span className={styles.wanted}>
              <Badge tone="buy">{t('common.types.buy')}</Badge>
            </span>
          )}
          <PriceTicket
            cents={advert.priceCents}
            quantity={advert.quantity}
            className={styles.ticket}
          />
          {advert.sold && <span className={styles.stamp}>{t('adverts.status.sold')}</span>}
        </div>
        <h3 className={styles.name} lang={advert.nameLanguage}>
          {shortName}
        </h3>
      </Link>
      {children || (advert.summary && <p className={styles.summary}>{advert.summary}</p>)}
      {corner}
      <p className={styles.status}>
        {!advert.sold && <AdvertStatus advert={advert} />}
        {advert.isDelivered && (
          <span className={classes(styles.place, styles.delivered)}>
            {t('adverts.status.delivered')}
          </span>
        )}
        {advert.town && !advert.isDelivered && (
          <span className={styles.place}>
            {advert.km && `${formatRoughDistance(advert.km, locale)} · `}
            {advert.town}
          </span>
        )}
      </p>
      <div className={styles.turn}>
        <button
          type="button"
          aria-label={t('adverts.status.turn')}
          aria-pressed={isTurned}
          onClick={() => setTurned(!isTurned)}
        />
      </div>
      <div className={styles.back}>
        <p className={styles.price}>{formatAskingPrice(advert, locale)}</p>
        {!advert.sold && <Badge tone={advert.type}>{t(`common.types.${advert.type}`)}</Badge>}
        <p lang={advert.descriptionLanguage}>{advert.description}</p>
        <a href={paths.seller(advert.owner)}>{advert.owner}</a>
      </div>
    </article>
  );
}
