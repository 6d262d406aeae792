'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from './link';
import styles from './nav-link.module.css';

interface NavLinkProps {
  href: string;
  label: ReactNode;
  icon?: ReactNode;
  /** A dot or a count, shown after the label. */
  indicator?: ReactNode;
}

/** An entry of a menu, marked when it is the page being read. */
export function NavLink({ href, label, icon, indicator }: NavLinkProps): ReactNode {
  return (
    <Link
      href={href}
      className={styles.entry}
      aria-current={usePathname() === href ? 'page' : undefined}
    >
      {icon}
      {label}
      {indicator}
    </Link>
  );
}
