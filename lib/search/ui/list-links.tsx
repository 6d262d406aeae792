'use client';

import type { MouseEvent, ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { scrollToList } from './scroll-to-list';

function scrollIfQueryChanges(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  // The router prevents the default of the clicks it handles, and leaves those for a new tab.
  const leadsToList = link?.pathname === location.pathname || link?.pathname === paths.home;
  if (event.defaultPrevented && leadsToList) scrollToList();
}

/** Links inside it that change the list's query also bring the list into view. */
export function ListLinks({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={className} onClick={scrollIfQueryChanges}>
      {children}
    </div>
  );
}
