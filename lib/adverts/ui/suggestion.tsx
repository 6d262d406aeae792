import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './advert-form.module.css';

/** Marks what the form filled in by itself. */
export function Suggestion({ children }: { children: ReactNode }): ReactNode {
  return (
    <mark className={styles.suggestion}>
      <Sparkles size={14} aria-hidden /> {children}
    </mark>
  );
}
