import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import { FoldedSection } from '@/lib/ui/folded-section';
import { BlockButton } from './block-button';
import styles from './blocked-list.module.css';

/** The profile's section of blocked members, heading included. Needs the `safety.block` messages. */
export function BlockedList({ usernames }: { usernames: string[] }): ReactNode {
  const t = useTranslations('safety.block');
  return (
    <FoldedSection id="blocked" title={t('listTitle')} startsOpen={usernames.length > 0}>
      {usernames.length === 0 ? (
        <p className={styles.none}>{t('none')}</p>
      ) : (
        <ul className={styles.list}>
          {usernames.map((username) => (
            <li key={username}>
              <Link href={paths.seller(username)}>{username}</Link>
              <BlockButton username={username} blocked />
            </li>
          ))}
        </ul>
      )}
    </FoldedSection>
  );
}
