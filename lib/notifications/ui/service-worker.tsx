'use client';

import { useLocale } from 'next-intl';
import { useEffect } from 'react';
import { useReader } from '@/lib/ui/reader-state';

/** Installs the service worker, and carries a member's pushes over to their next login here. */
export function ServiceWorker({ isMember }: { isMember: boolean }): null {
  const locale = useLocale();
  const memberId = useReader(isMember)?._id;

  useEffect(() => {
    // Missing on plain http. A new address installs it again, with that language's offline page.
    navigator.serviceWorker?.register(`/service-worker.js?lng=${locale}`).catch(console.warn);
  }, [locale]);

  useEffect(() => {
    if (!memberId || globalThis.Notification?.permission !== 'granted') return;
    import('./device').then(({ renew }) => renew(memberId)).catch(console.warn);
  }, [memberId]);

  return null;
}
