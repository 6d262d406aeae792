'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { useConsequences } from '@/lib/ui/consequences';
import { ConfirmDialog } from '@/lib/ui/dialog';
import { useAction } from './use-action';

export function EraseButton({ id, name }: { id: string; name: string }): ReactNode {
  const t = useTranslations('operator.actions');
  const { busy, failureNotice, act } = useAction();
  const [isOpen, setOpen] = useState(false);
  const { notice, guard } = useConsequences(
    isOpen ? { action: 'erase-user', target: id } : undefined,
  );
  const erase = (): Promise<unknown> =>
    callApi('DELETE', '/api/console/members/{id}', { params: { id } });

  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        {t('erase')}
      </Button>
      {isOpen && (
        <ConfirmDialog
          title={t('eraseTitle', { name })}
          text={t('eraseText')}
          confirmLabel={t('eraseConfirm')}
          danger
          busy={busy}
          onConfirm={() => void act(guard(erase), t('erased', { name }), paths.consoleFind)}
          onClose={() => setOpen(false)}
        >
          {notice}
          {failureNotice}
        </ConfirmDialog>
      )}
    </>
  );
}
