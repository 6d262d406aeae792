import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import { formatAskingPrice } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { truncate } from '@/lib/shared/text';
import { classes } from '@/lib/ui/classes';
import { lastDayOf, type Sale } from '@/lib/users/sale';
import styles from './paper.module.css';
import { QrCode } from './qr-code';

export const PIECES_ON_POSTER = 6;
export const TICKETS_PER_SHEET = 6;

/** Each size fits its longest title, in capitals, in the room that the full list leaves. */
function titleSize({ length }: string): 'large' | 'medium' | 'small' {
  if (length <= 20) return 'large';
  return length <= 38 ? 'medium' : 'small';
}

interface PosterProps {
  url: string;
  sale: Sale | null;
  pieces: Advert[];
  /** How many more there are. */
  others: number;
}

export function Poster({ url, sale, pieces, others }: PosterProps): ReactNode {
  const t = useTranslations('desk.print');
  const locale = useLocale();
  const day = sale && lastDayOf(sale, locale);
  const title = sale?.title ?? t('forSale');
  return (
    <div className={classes(styles.sheet, styles.poster)}>
      <h2 data-size={titleSize(title)}>{title}</h2>
      {day && <p className={styles.until}>{t('until', { day })}</p>}
      <ul>
        {pieces.map(({ _id, name, priceCents, quantity }) => (
          <li key={_id}>
            <span>{name}</span>
            <strong>{formatAskingPrice({ priceCents, quantity }, locale)}</strong>
          </li>
        ))}
        {others > 0 && <li>{t('more', { count: others })}</li>}
      </ul>
      <div className={styles.scan}>
        <QrCode url={url} />
        <p>
          {t('scan')}
          <small>{url.replace(/^https?:\/\//, '')}</small>
        </p>
      </div>
    </div>
  );
}

export function Tickets({ siteUrl, pieces }: { siteUrl: string; pieces: Advert[] }): ReactNode {
  const locale = useLocale();
  const starts = pieces.flatMap((_, at) => (at % TICKETS_PER_SHEET === 0 ? at : []));
  return starts.map((start) => (
    <div key={start} className={classes(styles.sheet, styles.tickets)}>
      {pieces.slice(start, start + TICKETS_PER_SHEET).map(({ _id, name, priceCents, quantity }) => {
        const amount = formatAskingPrice({ priceCents, quantity }, locale);
        return (
          <div key={_id} className={styles.ticket}>
            <strong data-long={amount.length > 7 || undefined}>
              {/* Eleven characters fill the ticket's width. */}
              <span style={{ fontSize: `${Math.min(11 / amount.length, 1)}em` }}>{amount}</span>
            </strong>
            <p>{truncate(name, 40)}</p>
            {/* With no slug the code is coarser, so easier to scan, and outlives a new name. */}
            <QrCode url={`${siteUrl}${paths.adverts}/${_id}`} />
          </div>
        );
      })}
    </div>
  ));
}
