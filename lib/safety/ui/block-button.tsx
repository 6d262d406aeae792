'use client';

import { Ban } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { ActionDialog } from '@/lib/ui/action-dialog';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';

interface BlockButtonProps {
  username: string;
  /** Whether the reader has blocked this member. */
  blocked: boolean;
}

/** Whether either of the two helps the other's shop. */
async function worksWith(username: string): Promise<boolean> {
  const lists = await Promise.all([callApi('GET', '/api/helpers'), callApi('GET', '/api/helping')]);
  return lists.some(({ results }) => results.some((one) => one.username === username));
}

/** Needs the `safety.block` messages. */
export function BlockButton({ username, blocked }: BlockButtonProps): ReactNode {
  const t = useTranslations('safety.block');
  const router = useRouter();
  const [isAsking, setAsking] = useState(false);
  const [endsHelp, setEndsHelp] = useState(false);
  const verb = blocked ? 'unblock' : 'block';

  function ask(): void {
    setAsking(true);
    setEndsHelp(false);
    if (!blocked) worksWith(username).then(setEndsHelp, console.warn);
  }

  async function toggle(): Promise<void> {
    await callApi(blocked ? 'DELETE' : 'POST', '/api/blocks/{username}', { params: { username } });
    setAsking(false);
    router.refresh();
  }

  return (
    <>
      <Button variant="quiet" small aria-label={t(`${verb}Named`, { username })} onClick={ask}>
        {!blocked && <Ban size={16} aria-hidden />}
        {t(verb)}
      </Button>
      {isAsking && (
        <ActionDialog
          title={t(`${verb}Title`, { username })}
          text={endsHelp ? `${t('blockText')} ${t('endsHelp')}` : t(`${verb}Text`)}
          confirmLabel={t(verb)}
          danger={!blocked}
          preview={blocked ? undefined : { action: 'block', with: username }}
          onConfirm={toggle}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
