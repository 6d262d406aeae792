'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import type { Deal } from '../schema';
import { DealTicket } from './deal-ticket';
import { laterOf } from './send-step';

/** A ticket on a page that the server renders. It shows a step at once, and the page follows. */
export function ServedTicket({ deal, compact }: { deal: Deal; compact?: boolean }): ReactNode {
  const router = useRouter();
  const [answered, setAnswered] = useState<Deal>();

  function show(latest: Deal): void {
    setAnswered(latest);
    router.refresh();
  }

  return <DealTicket deal={laterOf(answered, deal)} onChange={show} compact={compact} />;
}
