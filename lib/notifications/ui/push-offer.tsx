'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { DAY_MS } from '@/lib/shared/durations';
import { Button } from '@/lib/ui/button';
import { recall, remember } from '@/lib/ui/storage';
import styles from './push.module.css';
import { useDevice } from './use-device';

const DECLINED_AT = 'pushes declined';
const QUIET_MS = 30 * DAY_MS;

const wasDeclined = (): boolean =>
  Date.now() - Number(recall('localStorage', DECLINED_AT)) < QUIET_MS;

/**
 * Offers pushes just after the member has done something that they will want to hear back about.
 * Never rendered on the server. Needs the `notifications.push` messages.
 */
export function PushOffer({ after }: { after: 'message' | 'search' }): ReactNode {
  const t = useTranslations('notifications.push');
  const { state, busy, problem, toggle } = useDevice();
  const [isClosed, setClosed] = useState(wasDeclined);
  const [isTaken, setTaken] = useState(false);
  const isOpen = state === 'off' || state === 'needsHomeScreen';
  if (isClosed || !state || !(isOpen || isTaken)) return null;

  function close(): void {
    if (isOpen) remember('localStorage', DECLINED_AT, String(Date.now()));
    setClosed(true);
  }

  function take(): void {
    setTaken(true);
    toggle();
  }

  return (
    <div className={styles.offer}>
      <p role="status">{problem ?? t(state === 'off' ? `offers.${after}` : `states.${state}`)}</p>
      <div className={styles.buttons}>
        {state === 'off' && (
          <Button small busy={busy} onClick={take}>
            {t('accept')}
          </Button>
        )}
        <Button variant="quiet" small onClick={close}>
          {t(state === 'off' ? 'decline' : 'close')}
        </Button>
      </div>
    </div>
  );
}
