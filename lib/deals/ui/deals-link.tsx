'use client';

import { Handshake } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { useCounts } from '@/lib/ui/counts';
import { NavLink } from '@/lib/ui/nav-link';
import styles from './deals-link.module.css';

/** Needs the `deals.link` messages. */
export function DealsLink(): ReactNode {
  const t = useTranslations('deals.link');
  const count = useCounts()?.dealsDue ?? 0;
  const dot = count > 0 && (
    <span className={styles.dot} data-unread>
      <span className="visually-hidden">{t('due', { count })}</span>
    </span>
  );
  return (
    <NavLink
      href={paths.deals}
      icon={<Handshake size={20} aria-hidden />}
      label={t('label')}
      indicator={dot}
    />
  );
}
