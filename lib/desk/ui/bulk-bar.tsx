import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState, useTransition, type ReactNode } from 'react';
import type { ApiError } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { Choice } from '@/lib/ui/choices';
import { useConsequences } from '@/lib/ui/consequences';
import { ConfirmDialog } from '@/lib/ui/dialog';
import { FailureNotice } from '@/lib/ui/failure';
import { useSubmission } from '@/lib/ui/use-submission';
import type { DeskAdvert } from '../schema';
import { BULK_ACTIONS, type BulkName } from './bulk-actions';
import styles from './desk.module.css';
import { LowerDialog } from './lower-dialog';

const NAMES = Object.keys(BULK_ACTIONS) as BulkName[];

interface BulkBarProps {
  ticked: DeskAdvert[];
  isAllTicked: boolean;
  onTickAll: (isTicked: boolean) => void;
  onDone: (advertId: string) => void;
}

/** What can be done with the ticked adverts. After a failure, those not done yet stay ticked. */
export function BulkBar({ ticked, isAllTicked, onTickAll, onDone }: BulkBarProps): ReactNode {
  const t = useTranslations('desk.bulk');
  const router = useRouter();
  const { busy, failure, setFailure, send } = useSubmission();
  const [isRefreshing, refresh] = useTransition();
  const [asking, setAsking] = useState<BulkName>();
  const [outcome, setOutcome] = useState('');
  const suiting = (name: BulkName): DeskAdvert[] => ticked.filter(BULK_ACTIONS[name].suits);
  const close = (): void => setAsking(undefined);
  const { notice, guard } = useConsequences(
    asking === 'sell' || asking === 'delete'
      ? { action: asking, advertIds: suiting(asking).map(({ _id }) => _id) }
      : undefined,
  );

  async function run(name: BulkName, percent = 0): Promise<void> {
    const adverts = suiting(name);
    setOutcome('');
    try {
      for (const advert of adverts) {
        await BULK_ACTIONS[name].run(advert, percent);
        onDone(advert._id);
      }
    } catch (error) {
      // With no connection, a refresh would leave the page.
      if ((error as ApiError).status !== 0) router.refresh();
      throw error;
    }
    refresh(() => {
      router.refresh();
      onTickAll(false);
      setOutcome(t(`done.${name}`, { count: adverts.length }));
    });
  }

  function start(name: BulkName, percent?: number): void {
    close();
    void send(() => run(name, percent));
  }

  return (
    <div className={styles.bulk}>
      <Choice
        label={ticked.length > 0 ? t('ticked', { count: ticked.length }) : t('tickAll')}
        checked={isAllTicked}
        onChange={({ target }) => onTickAll(target.checked)}
      />
      {NAMES.filter((name) => suiting(name).length > 0).map((name) => (
        <Button
          key={name}
          variant="secondary"
          small
          disabled={busy || isRefreshing}
          onClick={() => (name === 'pause' || name === 'resume' ? start(name) : setAsking(name))}
        >
          {t(name)}
        </Button>
      ))}
      <p role="status">{ticked.length === 0 && outcome}</p>
      <FailureNotice failure={failure} onClose={() => setFailure(null)} />
      {asking === 'lower' && (
        <LowerDialog
          adverts={suiting(asking)}
          onConfirm={(percent) => start(asking, percent)}
          onClose={close}
        />
      )}
      {(asking === 'sell' || asking === 'delete') && (
        <ConfirmDialog
          title={t(asking)}
          text={t(`${asking}Text`, { count: suiting(asking).length })}
          danger={asking === 'delete'}
          onConfirm={() => void send(guard(() => (close(), run(asking))))}
          onClose={close}
        >
          {notice}
        </ConfirmDialog>
      )}
    </div>
  );
}
