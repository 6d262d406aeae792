import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cardSources } from '@/lib/photos/photo';
import { formatPrice } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { truncate } from '@/lib/shared/text';
import { Badge } from '@/lib/ui/badge';
import { classes } from '@/lib/ui/classes';
import { Link } from '@/lib/ui/link';
import { PriceTicket } from '@/lib/ui/price-ticket';
import type { Advert } from '../schema';
import styles from './advert-card.module.css';
import { AdvertStatus } from './advert-status';

const NAME_LENGTH = 20;
const DESCRIPTION_LENGTH = 40;
const SIZES =
  '(min-width:1280px) 245px,(min-width:1000px) 23vw,(min-width:720px) 31vw,(min-width:360px) 45vw,90vw';

interface AdvertCardProps {
  advert: Advert;
  /** For the first row, which should not wait to be scrolled to. */
  eager?: boolean;
  /** Sits in the picture's top right corner. */
  corner?: ReactNode;
}

export function AdvertCard({ advert, eager, corner }: AdvertCardProps): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const [photo] = advert.images;
  const shortName = truncate(advert.name, NAME_LENGTH);

  return (
    <article className={classes(styles.card, advert.sold && styles.sold)}>
      <Link
        href={paths.advert(advert)}
        className={styles.link}
        title={shortName === advert.name ? undefined : advert.name}
      >
        <div className={styles.front}>
          <img
            {...(photo ? { ...cardSources(photo), sizes: SIZES } : { src: '/art/no-photo.svg' })}
            alt=""
            loading={eager ? undefined : 'lazy'}
          />
          <PriceTicket euros={advert.price} className={styles.ticket} />
          {advert.sold && <span className={styles.stamp}>{t('adverts.status.sold')}</span>}
        </div>
        <h3 className={styles.name}>{shortName}</h3>
      </Link>
      {corner}
      <p className={styles.status}>
        {advert.type === 'buy' && (
          <span className={styles.wanted}>
            <Badge tone="buy">{t('common.types.buy')}</Badge>
          </span>
        )}
        <AdvertStatus advert={advert} />
        {advert.place && <span className={styles.place}>{advert.place.name}</span>}
      </p>
      <div className={styles.back}>
        <p className={styles.price}>{formatPrice(advert.price, locale)}</p>
        <Badge tone={advert.type}>{t(`common.types.${advert.type}`)}</Badge>
        <p>{truncate(advert.description, DESCRIPTION_LENGTH)}</p>
        <a href={paths.seller(advert.owner)}>{advert.owner}</a>
      </div>
    </article>
  );
}
