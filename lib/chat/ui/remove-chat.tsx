import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { callApi, unlessGone } from '@/lib/ui/api';
import { ConfirmDialog } from '@/lib/ui/dialog';
import { useSubmission } from '@/lib/ui/use-submission';
import { dropUnread } from './unread';

interface RemoveChatProps {
  chatId: string;
  username: string;
  onRemoved: () => void;
  onClose: () => void;
}

/** Needs the `chat.remove` messages. */
export function RemoveChatDialog({
  chatId,
  username,
  onRemoved,
  onClose,
}: RemoveChatProps): ReactNode {
  const t = useTranslations('chat.remove');
  const { busy, failureNotice, send } = useSubmission();

  async function remove(): Promise<void> {
    await callApi('DELETE', '/api/chat/myChats/{id}', { params: { id: chatId } }).catch(unlessGone);
    dropUnread(chatId);
    onClose();
    onRemoved();
  }

  return (
    <ConfirmDialog
      title={t('title', { username })}
      text={t('text', { username })}
      confirmLabel={t('confirm')}
      busy={busy}
      onConfirm={() => void send(remove)}
      onClose={onClose}
    >
      {failureNotice}
    </ConfirmDialog>
  );
}
