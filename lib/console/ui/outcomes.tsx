'use client';

import { createContext, useContext, useEffect, useState, type ReactNode } from 'react';
import { Notice } from '@/lib/ui/notice';
import styles from './outcomes.module.css';

const SHOWN_MS = 6000;

const Announce = createContext<(text: string) => void>(() => undefined);

export function useAnnounce(): (text: string) => void {
  return useContext(Announce);
}

/** Confirms each action. It is in the layout, because the action often removes its own row or page. */
export function Outcomes({ children }: { children: ReactNode }): ReactNode {
  const [outcome, setOutcome] = useState<{ text: string }>();
  const [announce] = useState(() => (text: string) => setOutcome({ text }));

  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <Announce value={announce}>
      {children}
      <div aria-live="polite" className={styles.outcome}>
        {outcome && (
          <Notice tone="success" onClose={() => setOutcome(undefined)}>
            {outcome.text}
          </Notice>
        )}
      </div>
    </Announce>
  );
}
