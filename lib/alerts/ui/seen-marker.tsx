'use client';

import { useSeen } from '@/lib/notifications/ui/use-seen';
import { callApi } from '@/lib/ui/api';
import { correctCounts } from '@/lib/ui/counts';

async function mark(advertIds: string[]): Promise<number> {
  const { unseen } = await callApi('POST', '/api/alerts/seen', { body: { advertIds } });
  const { unseen: unseenNotifications } = await callApi('GET', '/api/notifications', {
    query: { limit: '1' },
  });
  correctCounts((counts) => ({ ...counts, unseenAlerts: unseen, unseenNotifications }));
  return unseen;
}

/** `ids` are the unseen adverts on this page of alerts. */
export function SeenMarker(shown: { ids: string[]; unseen: number }): null {
  useSeen({ ...shown, count: 'unseenAlerts', mark });
  return null;
}
