import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  drawing: 'shelf' | 'frame' | 'chairs' | 'ticket' | 'lamp' | 'bell';
  /** Given when the empty state is the whole page. */
  title?: string;
  text: ReactNode;
  /** The one action on offer. */
  children?: ReactNode;
}

export function EmptyState({ drawing, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <img src={`/art/empty-${drawing}.svg`} alt="" width={240} height={180} loading="lazy" />
      {title && <h1>{title}</h1>}
      <p>{text}</p>
      {children}
    </div>
  );
}
