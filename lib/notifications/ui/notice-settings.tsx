'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { callApi } from '@/lib/ui/api';
import { Choice } from '@/lib/ui/choices';
import { FoldedSection } from '@/lib/ui/folded-section';
import { useSubmission } from '@/lib/ui/use-submission';
import type { User } from '@/lib/users/schema';
import type { Setting } from '../kinds';
import styles from './notice-settings.module.css';
import { PushSwitch } from './push-switch';

const KINDS: Setting[] = ['chat', 'deals', 'favorites', 'alerts'];
const CHANNELS = ['notices', 'pushes'] as const;

type Channel = (typeof CHANNELS)[number];

/**
 * Each kind against mail and push. `children` says which address the mail goes to. Needs the
 * `notifications.settings` and `notifications.push` messages.
 */
export function NoticeSettings({ user, children }: { user: User; children: ReactNode }): ReactNode {
  const t = useTranslations('notifications.settings');
  const { failureNotice, send } = useSubmission();
  const [changes, setChanges] = useState<Partial<Record<`${Channel}.${Setting}`, boolean>>>({});
  const [isSaved, setIsSaved] = useState(false);

  async function change(channel: Channel, kind: Setting, isOn: boolean): Promise<void> {
    const show = (value: boolean): void =>
      setChanges((shown) => ({ ...shown, [`${channel}.${kind}`]: value }));
    show(isOn);
    setIsSaved(false);
    try {
      await callApi('PUT', '/api/users/me', { body: { [channel]: { [kind]: isOn } } });
      setIsSaved(true);
    } catch (error) {
      show(!isOn);
      throw error;
    }
  }

  function switchOf(channel: Channel, kind: Setting): ReactNode {
    const label = t(`labels.${channel}`, { kind: t(`kinds.${kind}`) });
    return (
      <Choice
        className={styles.switch}
        label={<span className="visually-hidden">{label}</span>}
        checked={changes[`${channel}.${kind}`] ?? user[channel][kind]}
        onChange={({ target }) => void send(() => change(channel, kind, target.checked))}
      />
    );
  }

  return (
    <FoldedSection id="notices" title={t('title')}>
      <div>
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">{t('about')}</th>
              {CHANNELS.map((channel) => (
                <th key={channel} scope="col">
                  {t(`channels.${channel}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {KINDS.map((kind) => (
              <tr key={kind}>
                <th scope="row">
                  {t(`kinds.${kind}`)}
                  <small>{t(`hints.${kind}`)}</small>
                </th>
                {CHANNELS.map((channel) => (
                  <td key={channel}>{switchOf(channel, kind)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p className={styles.saved} aria-live="polite">
          {isSaved && t('saved')}
        </p>
      </div>
      {failureNotice}
      <PushSwitch />
      {children}
    </FoldedSection>
  );
}
