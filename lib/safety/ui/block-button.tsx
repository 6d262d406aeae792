'use client';

import { Ban } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { useConsequences } from '@/lib/ui/consequences';
import { ConfirmDialog } from '@/lib/ui/dialog';
import { useSubmission } from '@/lib/ui/use-submission';

interface BlockButtonProps {
  username: string;
  /** Whether the reader has blocked this member. */
  blocked: boolean;
}

/** Needs the `safety.block` messages. */
export function BlockButton({ username, blocked }: BlockButtonProps): ReactNode {
  const t = useTranslations('safety.block');
  const router = useRouter();
  const { busy, failureNotice, send } = useSubmission();
  const [isAsking, setAsking] = useState(false);
  const { notice, guard } = useConsequences(
    isAsking && !blocked ? { action: 'block', with: username } : undefined,
  );
  const verb = blocked ? 'unblock' : 'block';

  async function toggle(): Promise<void> {
    await callApi(blocked ? 'DELETE' : 'POST', '/api/blocks/{username}', { params: { username } });
    setAsking(false);
    router.refresh();
  }

  return (
    <>
      <Button
        variant="quiet"
        small
        aria-label={t(`${verb}Named`, { username })}
        onClick={() => setAsking(true)}
      >
        {!blocked && <Ban size={16} aria-hidden />}
        {t(verb)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(`${verb}Title`, { username })}
          text={t(`${verb}Text`)}
          confirmLabel={t(verb)}
          danger={!blocked}
          busy={busy}
          onConfirm={() => void send(guard(toggle))}
          onClose={() => setAsking(false)}
        >
          {notice}
          {failureNotice}
        </ConfirmDialog>
      )}
    </>
  );
}
