import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Topic } from '@/lib/shared/news';
import { callApi, type ApiError } from '@/lib/ui/api';
import type { Plan } from '../schema';

export interface LivePlan {
  plan: Plan;
  /** It was deleted, or the reader is no longer a member. */
  isLost: boolean;
  /** Rises when a saved search of the reader's finds something. */
  alerts: number;
  /** Makes a call that answers the plan, and shows that. */
  change: (call: () => Promise<{ plan: Plan }>) => Promise<void>;
  /** Reads the plan again. A failure leaves what is shown. */
  reload: () => Promise<void>;
}

/** A plan that follows its members' changes. */
export function usePlan(served: Plan): LivePlan {
  const [plan, setPlan] = useState(served);
  const [isLost, setLost] = useState(false);
  const [alerts, setAlerts] = useState(0);
  const lastCall = useRef<Promise<unknown>>(undefined);
  const waitingRead = useRef<Promise<void>>(undefined);

  // One call at a time, so that an older answer never replaces a newer one.
  function change(call: () => Promise<{ plan: Plan }>): Promise<void> {
    const done = Promise.resolve(lastCall.current).then(async () => setPlan((await call()).plan));
    lastCall.current = done.catch(() => undefined);
    return done;
  }

  function reload(): Promise<void> {
    waitingRead.current ??= change(() => {
      waitingRead.current = undefined;
      return callApi('GET', '/api/plans/{id}', { params: { id: served._id } });
    }).then(
      () => setLost(false),
      (error: ApiError) =>
        error.status === 404 ? setLost(true) : console.warn('The plan could not be read.', error),
    );
    return waitingRead.current;
  }

  const catchUp = useEffectEvent(() => void (document.hidden || reload()));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', () => catchUp(), { signal });
    import('socket.io-client').then(({ io }) => {
      if (signal.aborted) return;
      const socket = io({ transports: ['websocket'], forceNew: true });
      socket.on('changed', (topic: Topic) => {
        if (topic === 'plans' || topic === 'blocks') catchUp();
        if (topic === 'alerts') setAlerts((count) => count + 1);
      });
      socket.on('connect', () => catchUp());
      signal.addEventListener('abort', () => socket.off().disconnect());
    }, console.warn);
    return () => listening.abort();
  }, []);

  return { plan, isLost, alerts, change, reload };
}
