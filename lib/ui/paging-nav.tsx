'use client';

import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';

/** When one of its links has turned the page, focus goes to the start of the list just above it. */
export function PagingNav({ page, ...nav }: { page: number } & ComponentProps<'nav'>): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const isTurning = useRef(false);

  useEffect(() => {
    const list = ref.current?.previousElementSibling;
    if (!isTurning.current || !(list instanceof HTMLElement)) return;
    isTurning.current = false;
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
  }, [page]);

  // The router prevents the default of the clicks that it handles.
  return (
    <nav {...nav} ref={ref} onClick={(event) => (isTurning.current = event.defaultPrevented)} />
  );
}
