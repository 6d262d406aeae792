'use client';

import { MessageCircle } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { useSubmission } from '@/lib/ui/use-submission';

/** A button and not a link, since a chat that has expired must be made again. */
export function ChatButton({ dealId, label }: { dealId: string; label: string }): ReactNode {
  const router = useRouter();
  const { busy, failurePopup, send } = useSubmission();

  async function open(): Promise<void> {
    const { chatId } = await callApi('POST', '/api/deals/{id}/chat', { params: { id: dealId } });
    router.push(paths.chatRoom(chatId));
  }

  return (
    <>
      <Button variant="secondary" disabled={busy} onClick={() => void send(open)}>
        <MessageCircle size={18} aria-hidden />
        {label}
      </Button>
      {failurePopup}
    </>
  );
}
