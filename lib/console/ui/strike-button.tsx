'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { useAction } from './use-action';

/** Leaves a sale out of the results, or counts it again. Needs the `results.strike` messages. */
export function StrikeButton({ id, isStruck }: { id: string; isStruck: boolean }): ReactNode {
  const t = useTranslations('results.strike');
  const { busy, failureNotice, act } = useAction();
  const send = (): Promise<unknown> =>
    callApi('PUT', '/api/console/sales/{id}', { params: { id }, body: { struck: !isStruck } });
  return (
    <>
      <Button
        variant="secondary"
        small
        busy={busy}
        onClick={() => void act(send, t(isStruck ? 'restored' : 'struck'))}
      >
        {t(isStruck ? 'restore' : 'strike')}
      </Button>
      {failureNotice}
    </>
  );
}
