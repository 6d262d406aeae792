import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { useSubmission } from '@/lib/ui/use-submission';
import type { BulkRun } from '../schema';
import styles from './desk.module.css';

interface BulkProgressProps {
  run: BulkRun;
  onStopped: (run: BulkRun | null) => void;
}

export function BulkProgress({ run, onStopped }: BulkProgressProps): ReactNode {
  const t = useTranslations('desk.bulk');
  const { busy, failureNotice, send } = useSubmission();
  const stop = async (): Promise<void> =>
    onStopped((await callApi('DELETE', '/api/myAdverts/bulk')).run);
  const reached = run.done + run.skipped;
  return (
    <div className={styles.progress}>
      <label>
        {t(`running.${run.action}`)} {t('progress', { reached, total: run.total })}
        <progress value={reached} max={run.total} />
      </label>
      <Button variant="secondary" small busy={busy} onClick={() => void send(stop)}>
        {t('stop')}
      </Button>
      <small>{t('goesOn')}</small>
      {failureNotice}
    </div>
  );
}

export function BulkOutcome({ run }: { run: BulkRun }): ReactNode {
  const t = useTranslations('desk.bulk');
  const { action, done, skipped, total } = run;
  const left = total - done - skipped;
  return [
    t(`done.${action}`, { count: done }),
    skipped > 0 && t('skipped', { count: skipped }),
    left > 0 && t('stopped', { count: left }),
  ]
    .filter(Boolean)
    .join(' ');
}
