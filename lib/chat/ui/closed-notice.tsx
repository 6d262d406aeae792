import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import { RemoveChatDialog } from './remove-chat';
import styles from './room.module.css';

interface ClosedNoticeProps {
  chatId: string;
  username: string;
  /** Whose block it is, or that the other member is suspended. */
  reason: 'mine' | 'theirs' | 'suspended';
}

export function ClosedNotice({ chatId, username, reason }: ClosedNoticeProps): ReactNode {
  const t = useTranslations('chat');
  const router = useRouter();
  const [isAsking, setAsking] = useState(false);
  return (
    <div className={styles.closed}>
      <p role="status">{t(`closed.${reason}`, { username })}</p>
      <Button variant="quiet" small onClick={() => setAsking(true)}>
        {t('remove.action')}
      </Button>
      {isAsking && (
        <RemoveChatDialog
          {...{ chatId, username }}
          onRemoved={() => router.push(paths.chats)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
