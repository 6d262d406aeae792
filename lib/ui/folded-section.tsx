'use client';

import { ChevronDown } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import styles from './folded-section.module.css';

interface FoldedSectionProps {
  title: string;
  /** An address that ends in it opens the section. */
  id: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A section that a phone shows as one row until it is tapped, and a wider screen whole. */
export function FoldedSection({
  title,
  id,
  startsOpen = false,
  children,
}: FoldedSectionProps): ReactNode {
  const titleId = useId();
  const [isOpen, setOpen] = useState(startsOpen);

  useEffect(() => {
    const openIfNamed = (): void => setOpen((wasOpen) => wasOpen || location.hash === `#${id}`);
    openIfNamed();
    addEventListener('hashchange', openIfNamed);
    return () => removeEventListener('hashchange', openIfNamed);
  }, [id]);

  return (
    <section id={id} className={styles.section}>
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <button
          type="button"
          aria-labelledby={titleId}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronDown aria-hidden />
        </button>
      </div>
      <div className={styles.body}>{children}</div>
    </section>
  );
}
