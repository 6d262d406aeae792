'use client';

import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import type { Topic } from '@/lib/shared/news';

/** Renders the page again when one of the member's deals changes, or may have with no socket to hear it. */
export function LiveDeals(): ReactNode {
  const router = useRouter();
  useEffect(() => {
    let isWanted = true;
    let disconnect: (() => void) | undefined;
    import('socket.io-client').then(({ io }) => {
      if (!isWanted) return;
      const socket = io({ transports: ['websocket'], forceNew: true });
      socket.on('changed', (topic: Topic) => topic === 'deals' && router.refresh());
      socket.on('connect', () => router.refresh());
      disconnect = () => void socket.off().disconnect();
    }, console.warn);
    return () => {
      isWanted = false;
      disconnect?.();
    };
  }, [router]);
  return null;
}
