import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { pieceLabelOf } from '@/lib/deals/wording';
import { regionalLocale } from '@/lib/shared/region';
import { paths } from '@/lib/shared/paths';
import { Badge } from '@/lib/ui/badge';
import { Link } from '@/lib/ui/link';
import { PriceTicket } from '@/lib/ui/price-ticket';
import type { Item } from '../schema';
import styles from './item.module.css';
import { PiecePicture } from './piece-picture';
import piece from './piece.module.css';
import { advertOf } from './pieces';

const TONES = { available: 'plain', agreed: 'sell', bought: 'sold', gone: 'error' } as const;

function Standing({ item: { state, obstacle, deal } }: { item: Item }): ReactNode {
  const t = useTranslations('planning.item');
  if (state === 'available' && !deal) return null;
  const said = obstacle ?? (state === 'available' ? 'offered' : state);
  return (
    <>
      <Badge tone={said === 'pending' ? 'reserved' : TONES[state]}>{t(said)}</Badge>
      {said === 'pending' && <span>{t('notCounted')}</span>}
      {deal?._id && <Link href={paths.deal(deal._id)}>{t('seeDeal')}</Link>}
      {deal && !deal._id && <span>{t('by', { name: deal.buyer })}</span>}
    </>
  );
}

function Opinions({ item: { votes, notes } }: { item: Item }): ReactNode {
  const t = useTranslations('planning.item');
  const names = new Intl.ListFormat(regionalLocale(useLocale()));
  const sides = (['yes', 'no'] as const).flatMap((side) => {
    const voters = votes.filter(({ vote }) => vote === side).map(({ username }) => username);
    return voters.length > 0 ? { side, names: names.format(voters), count: voters.length } : [];
  });
  return (
    <div className={styles.opinions} aria-live="polite">
      {sides.length > 0 && (
        <p className={styles.votes}>
          {sides.map(({ side, ...voters }) => (
            <span key={side} className={styles[side]}>
              {t(`says.${side}`, voters)}
            </span>
          ))}
        </p>
      )}
      {notes.map(({ username, text }) => (
        <p key={username} className={styles.note}>
          <b>{username}</b> {text}
        </p>
      ))}
    </div>
  );
}

interface ItemRowProps {
  item: Item;
  /** A member's controls. */
  children?: ReactNode;
}

/** A piece of a plan, with where it stands and what the members think of it. */
export function ItemRow({ item, children }: ItemRowProps): ReactNode {
  const advert = advertOf(item);
  const isGone = item.state === 'gone';
  const label = pieceLabelOf({ name: item.advert.name, quantity: item.quantity });
  return (
    <li className={styles.row}>
      <PiecePicture advert={advert} isGone={isGone} />
      <div className={styles.words}>
        <h3 className={piece.name}>
          {advert ? (
            <Link href={paths.advert(advert)} className={piece.name}>
              {label}
            </Link>
          ) : (
            label
          )}
        </h3>
        {advert && (
          <p className="small-print">
            {[advert.owner, advert.place?.name].filter(Boolean).join(' · ')}
          </p>
        )}
        <p className={styles.standing}>
          {!isGone && <PriceTicket cents={item.priceCents} />}
          <Standing item={item} />
        </p>
      </div>
      <Opinions item={item} />
      {children}
    </li>
  );
}
