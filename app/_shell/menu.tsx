'use client';

import { Menu as MenuIcon, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import styles from './header.module.css';

/** The main navigation: a row on wide screens, and behind a toggle on narrow ones. */
export function Menu({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('shell');
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  return (
    <nav
      aria-label={t('mainMenu')}
      className={styles.nav}
      onKeyDown={({ key, target }) => {
        if (key !== 'Escape' || (target as Element).closest('dialog')) return;
        setOpen(false);
        toggle.current?.focus();
      }}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget)) setOpen(false);
      }}
    >
      <button
        ref={toggle}
        type="button"
        className={styles.toggle}
        aria-label={t('menu')}
        aria-expanded={isOpen}
        aria-controls="menu"
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? <X /> : <MenuIcon />}
      </button>
      <div
        id="menu"
        className={styles.entries}
        onClick={({ target }) => (target as Element).closest('a') && setOpen(false)}
      >
        {children}
      </div>
    </nav>
  );
}
