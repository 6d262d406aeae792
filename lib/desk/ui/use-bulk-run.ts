import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState, useTransition } from 'react';
import { callApi } from '@/lib/ui/api';
import type { BulkRun } from '../schema';

const POLL_MS = 400;

interface Following {
  /** The one that this page started, or found under way. */
  run?: BulkRun | null;
  follow: (run: BulkRun | null) => void;
}

/** Follows a bulk action to its end, which it shows together with the list that results. */
export function useBulkRun(latest: BulkRun | null): Following {
  const router = useRouter();
  const [, refresh] = useTransition();
  const [followed, setFollowed] = useState<BulkRun | null>();
  const isNewer = latest?.isRunning && (!followed || latest._id > followed._id);
  const run = isNewer ? latest : followed;

  function follow(next: BulkRun | null): void {
    if (next?.isRunning) return setFollowed(next);
    refresh(() => {
      router.refresh();
      setFollowed(next);
    });
  }
  const onAnswer = useEffectEvent(follow);

  const runningId = run?.isRunning && run._id;
  useEffect(() => {
    if (!runningId) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    let timer: ReturnType<typeof setTimeout>;
    async function ask(): Promise<void> {
      // It goes on without this page, so a missed answer is only asked for again.
      const answer = await callApi('GET', '/api/myAdverts/bulk', { signal }).catch(() => undefined);
      if (signal.aborted) return;
      if (answer) onAnswer(answer.run);
      if (!answer || answer.run?.isRunning) timer = setTimeout(() => void ask(), POLL_MS);
    }
    void ask();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [runningId]);

  return { run, follow };
}
