'use client';

import { usePathname, useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { outdated } from '@/lib/ui/outdated';

function refreshIf(part: keyof typeof outdated, router: { refresh(): void }): void {
  if (!outdated[part]) return;
  outdated[part] = false;
  // After the router has dealt with the move itself.
  setTimeout(() => router.refresh());
}

/**
 * The router shows earlier pages from memory however old they are, and never renders the header
 * again. This refreshes them on the next move; at once, it could take away a form in use.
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
