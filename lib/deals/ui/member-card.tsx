import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { truncate } from '@/lib/shared/text';
import { Link } from '@/lib/ui/link';
import type { Review, Standing } from '../schema';
import { StandingLine } from './rating';
import styles from './standing.module.css';

const QUOTE_LENGTH = 120;

interface MemberCardProps {
  standing: Standing;
  /** What the member is here, such as the seller. */
  role: string;
  latest?: Review;
}

export function MemberCard({ standing, role, latest }: MemberCardProps): ReactNode {
  const t = useTranslations('deals.standing');
  const { username, rating } = standing;
  return (
    <section className={styles.card} aria-label={role}>
      <span className={styles.initial} aria-hidden>
        {[...username][0]}
      </span>
      <p className={styles.line}>
        <Link href={paths.seller(username)} className={styles.name}>
          {username}
        </Link>
        {role}
      </p>
      <StandingLine standing={standing} />
      {rating.count > 0 && (
        <p className={styles.quote}>
          {latest?.text && `${t('quote', { text: truncate(latest.text, QUOTE_LENGTH) })} `}
          <a href={`${paths.seller(username)}#reviews`}>{t('readAll')}</a>
        </p>
      )}
    </section>
  );
}
