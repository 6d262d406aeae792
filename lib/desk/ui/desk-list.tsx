'use client';

import { useState, type ReactNode } from 'react';
import { callApi } from '@/lib/ui/api';
import type { BriefAdvert, BulkRun, DeskAdvert, DeskFilter } from '../schema';
import { BulkBar } from './bulk-bar';
import { BulkOutcome, BulkProgress } from './bulk-progress';
import { DeskRow } from './desk-row';
import styles from './desk.module.css';
import { useBulkRun } from './use-bulk-run';

interface DeskListProps {
  adverts: DeskAdvert[];
  filter: DeskFilter;
  hasOtherPages: boolean;
  latestRun: BulkRun | null;
  /** Shown when there are no adverts. */
  empty: ReactNode;
}

interface Ticks {
  adverts: BriefAdvert[];
  /** They are all that match. */
  areAll?: boolean;
  /** The latest bulk action when they were made. A later one has used them, answered or not. */
  afterRun?: string;
}

export function DeskList(props: DeskListProps): ReactNode {
  const { adverts, filter, hasOtherPages, latestRun, empty } = props;
  const { run, follow } = useBulkRun(latestRun);
  const [ticks, setTicks] = useState<Ticks>({ adverts: [] });
  const afterRun = latestRun?._id;
  const ticked = (ticks.afterRun === afterRun ? ticks.adverts : []).map(
    (one) => adverts.find(({ _id }) => _id === one._id) ?? one,
  );
  const tick = (chosen: BriefAdvert[], areAll?: boolean): void =>
    setTicks({ adverts: chosen, areAll, afterRun });
  const others = (shown: DeskAdvert[]): BriefAdvert[] =>
    ticked.filter((one) => !shown.some(({ _id }) => _id === one._id));

  async function tickMatching(): Promise<void> {
    tick((await callApi('GET', '/api/myAdverts/all', { query: filter })).results, true);
  }

  return (
    <>
      <div className={styles.bulk}>
        {run?.isRunning && <BulkProgress run={run} onStopped={follow} />}
        {!run?.isRunning && adverts.length > 0 && (
          <BulkBar
            ticked={ticked}
            isPageTicked={adverts.every((advert) => ticked.includes(advert))}
            onTickPage={(isTicked) => tick(isTicked ? [...others(adverts), ...adverts] : [])}
            onTickMatching={hasOtherPages && !ticks.areAll ? tickMatching : undefined}
            onStarted={(started) => {
              tick([]);
              follow(started);
            }}
          />
        )}
        <p role="status">
          {run && !run.isRunning && ticked.length === 0 && <BulkOutcome run={run} />}
        </p>
      </div>
      <div inert={run?.isRunning}>
        {adverts.map((advert) => (
          <DeskRow
            key={advert._id}
            advert={advert}
            isTicked={ticked.includes(advert)}
            onTick={(isTicked) => tick([...others([advert]), ...(isTicked ? [advert] : [])])}
          />
        ))}
        {adverts.length === 0 && empty}
      </div>
    </>
  );
}
