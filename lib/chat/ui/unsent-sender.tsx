'use client';

import { useEffect } from 'react';
import { useReader } from '@/lib/ui/reader-state';
import { RETRY_MS, sendUnsent } from './sending';

/** Part of every member's page. It is not loaded on demand, since it is needed when the network fails. */
export function UnsentSender(): null {
  const memberId = useReader()?._id;

  useEffect(() => {
    if (!memberId) return;
    const send = (): void => void sendUnsent(memberId);
    send();
    const timer = setInterval(send, RETRY_MS);
    window.addEventListener('online', send);
    return () => {
      clearInterval(timer);
      window.removeEventListener('online', send);
    };
  }, [memberId]);

  return null;
}
