'use client';

import { Bell } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi, type ApiError } from '@/lib/ui/api';
import { NavLink } from '@/lib/ui/nav-link';
import styles from './alerts-link.module.css';
import { onUnseen, reportUnseen } from './unseen';

const POLL_MS = 5000;
const MOST_SHOWN = 99;

/** Asks for the count while the tab is visible, and at once on coming back. Returns its stop. */
function pollUnseen(): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  let isAsking = false;

  async function ask(): Promise<void> {
    if (document.hidden || isAsking) return;
    isAsking = true;
    try {
      const answer = await callApi('GET', '/api/alerts/unseen', { signal });
      reportUnseen(answer.unseen);
    } catch (error) {
      // Polling goes on, since the member may log in again in another tab.
      if ((error as ApiError).status === 401) reportUnseen(0);
    }
    isAsking = false;
  }

  const timer = setInterval(() => void ask(), POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', () => void ask(), { signal });
  return () => stopped.abort();
}

export function AlertsLink({ unseen: atFirst }: { unseen: number }): ReactNode {
  const t = useTranslations('alerts.link');
  const [count, setCount] = useState(atFirst);
  useEffect(() => onUnseen(setCount), []);
  useEffect(() => pollUnseen(), []);

  const indicator = count > 0 && (
    <span className={styles.count} data-unread>
      <span aria-hidden>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
      <span className="visually-hidden">{t('unseen', { count })}</span>
    </span>
  );
  return (
    <NavLink
      href={paths.alerts}
      icon={<Bell size={20} />}
      label={t('label')}
      indicator={indicator}
    />
  );
}
