'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { leaveTo } from '@/lib/auth/ui/leave';
import { paths } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { ConfirmDialog } from '@/lib/ui/dialog';
import styles from '@/lib/ui/nav-link.module.css';
import { useSubmission } from '@/lib/ui/use-submission';

export function LogoutButton(): ReactNode {
  const t = useTranslations('shell');
  const [isAsking, setAsking] = useState(false);
  const { busy, failureNotice, send } = useSubmission();

  async function logOut(): Promise<void> {
    await callApi('POST', '/api/logout');
    leaveTo(paths.login);
  }

  return (
    <>
      <button type="button" className={styles.entry} onClick={() => setAsking(true)}>
        {t('logout')}
      </button>
      {isAsking && (
        <ConfirmDialog
          title={t('logout')}
          busy={busy}
          onConfirm={() => void send(logOut)}
          onClose={() => setAsking(false)}
        >
          {failureNotice}
        </ConfirmDialog>
      )}
    </>
  );
}
