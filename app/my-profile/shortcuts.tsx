'use client';

import { Bell, Bookmark, Handshake } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { useCounts } from '@/lib/ui/counts';
import { Link } from '@/lib/ui/link';
import { CountedIcon } from '../_shell/counted-icon';
import styles from './shortcuts.module.css';

/**
 * On a phone, links to the pages whose counts add up in the bottom bar's "Me". Needs the
 * `account.shortcuts` messages.
 */
export function Shortcuts(): ReactNode {
  const t = useTranslations('account.shortcuts');
  const counts = useCounts();
  const places = [
    { name: 'deals', Icon: Handshake, count: counts?.dealsDue },
    { name: 'notifications', Icon: Bell, count: counts?.unseenNotifications },
    { name: 'alerts', Icon: Bookmark, count: counts?.unseenAlerts },
  ] as const;
  return (
    <nav aria-label={t('label')} className={styles.shortcuts}>
      {places.map(({ name, ...icon }) => (
        <Link key={name} href={paths[name]}>
          <CountedIcon label={t(name)} {...icon} />
        </Link>
      ))}
    </nav>
  );
}
