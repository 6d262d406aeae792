import { useEffect, useEffectEvent } from 'react';
import { onPoll } from '@/lib/ui/counts';

/**
 * Calls back when the tab or the network returns. Browsers miss some outages, so a poll that
 * succeeds again counts too.
 */
export function useReturn(onReturn: (what: 'network' | 'tab') => void): void {
  const tell = useEffectEvent(onReturn);
  useEffect(() => {
    const listening = new AbortController();
    const onTab = (): void => void (document.hidden || tell('tab'));
    window.addEventListener('online', () => tell('network'), listening);
    window.addEventListener('focus', onTab, listening);
    document.addEventListener('visibilitychange', onTab, listening);
    const stopListening = onPoll((_, hadFailed) => hadFailed && tell('network'));
    return () => {
      listening.abort();
      stopListening();
    };
  }, []);
}
