'use client';

import { usePathname, useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { outdated } from '@/lib/ui/outdated';

function refreshIf(part: keyof typeof outdated, router: { refresh(): void }): void {
  if (!outdated[part]) return;
  outdated[part] = false;
  // Deferred until the router has handled the navigation.
  setTimeout(() => router.refresh());
}

/**
 * The router caches earlier pages and the header without limit. This refreshes them on the next
 * navigation, since refreshing at once could unmount a form in use.
 */
export function KeepFresh(): null {
  const router = useRouter();
  const pathname = usePathname();

  useEffect(() => refreshIf('header', router), [router, pathname]);

  useEffect(() => {
    const onHistoryMove = (): void => refreshIf('history', router);
    addEventListener('popstate', onHistoryMove);
    return () => removeEventListener('popstate', onHistoryMove);
  }, [router]);

  return null;
}
