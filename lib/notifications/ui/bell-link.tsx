'use client';

import { Bell } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { useCounts } from '@/lib/ui/counts';
import { NavLink } from '@/lib/ui/nav-link';
import styles from './bell-link.module.css';

const MOST_SHOWN = 99;

export function BellLink({ unseen: atFirst }: { unseen: number }): ReactNode {
  const t = useTranslations('notifications.link');
  const counts = useCounts();
  const count = counts ? (counts.unseenNotifications ?? 0) : atFirst;
  const indicator = count > 0 && (
    <span className={styles.count} data-unread>
      <span aria-hidden>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
      <span className="visually-hidden">{t('unseen', { count })}</span>
    </span>
  );
  return (
    <NavLink
      href={paths.notifications}
      icon={<Bell size={20} />}
      label={t('label')}
      indicator={indicator}
    />
  );
}
