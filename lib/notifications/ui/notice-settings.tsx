'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { callApi } from '@/lib/ui/api';
import { Choice } from '@/lib/ui/choices';
import { FailureNotice } from '@/lib/ui/failure';
import { Section } from '@/lib/ui/page';
import { useSubmission } from '@/lib/ui/use-submission';
import type { User } from '@/lib/users/schema';
import type { NoticeKind } from '../schema';
import styles from './notice-settings.module.css';

const KINDS = ['alerts', 'chat'] as const;

/** `children` says which address the mail goes to. */
export function NoticeSettings({ user, children }: { user: User; children: ReactNode }): ReactNode {
  const t = useTranslations('notifications.settings');
  const { failure, setFailure, send } = useSubmission();
  const [changes, setChanges] = useState<Partial<User['notices']>>({});
  const notices = { ...user.notices, ...changes };
  const [isSaved, setIsSaved] = useState(false);

  async function change(kind: NoticeKind, isOn: boolean): Promise<void> {
    const show = (value: boolean): void => setChanges((shown) => ({ ...shown, [kind]: value }));
    show(isOn);
    setIsSaved(false);
    try {
      await callApi('PUT', '/api/users/me', { body: { notices: { [kind]: isOn } } });
      setIsSaved(true);
    } catch (error) {
      show(!isOn);
      throw error;
    }
  }

  return (
    <Section id="notices" title={t('title')}>
      {children}
      <div className={styles.switches}>
        {KINDS.map((kind) => (
          <Choice
            key={kind}
            label={t(kind)}
            checked={notices[kind]}
            onChange={({ target }) => void send(() => change(kind, target.checked))}
          />
        ))}
        <p className={styles.saved} aria-live="polite">
          {isSaved && t('saved')}
        </p>
      </div>
      <FailureNotice failure={failure} onClose={() => setFailure(null)} />
    </Section>
  );
}
