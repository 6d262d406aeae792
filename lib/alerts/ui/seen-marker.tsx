'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { callApi } from '@/lib/ui/api';
import { correctCounts, onPoll } from '@/lib/ui/counts';

/** Clears the count once the list is in view, and reloads the list when the count rises again. */
export function SeenMarker({ newestId, unseen }: { newestId?: string; unseen: number }): null {
  const router = useRouter();

  useEffect(() => {
    let isPending = unseen > 0 && !!newestId;
    async function mark(): Promise<void> {
      if (!isPending || document.hidden) return;
      const left = await callApi('POST', '/api/alerts/seen', { body: { upTo: newestId } });
      isPending = false;
      correctCounts((counts) => ({ ...counts, unseenAlerts: left.unseen }));
    }
    // The header's next poll brings another try.
    const tryMarking = (): void => void mark().catch(() => undefined);
    tryMarking();
    return onPoll(({ unseenAlerts }) => {
      if (isPending) tryMarking();
      else if (unseenAlerts) router.refresh();
    });
  }, [newestId, unseen, router]);

  return null;
}
