import { ImageIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { ScamWarning } from '@/lib/safety/ui/scam-hint';
import { useHydrated } from '@/lib/ui/use-hydrated';
import type { Chat } from '../schema';
import styles from './chat-list.module.css';
import { keptDraft, keptOutgoing, type Written } from './kept';

/** With neither a text nor a phrase, it is a photo. */
function Words({ text, phrase }: Written): ReactNode {
  const t = useTranslations('chat');
  if (phrase) return t(`phrases.${phrase}`);
  if (text) return text;
  return (
    <>
      <ImageIcon size={16} aria-hidden /> {t('photo.name')}
    </>
  );
}

function unfinishedIn(chatId: string, readerId: string) {
  const [unsent] = keptOutgoing(readerId, chatId).read() ?? [];
  if (unsent) return { kind: 'unsent', written: unsent } as const;
  const draft = keptDraft(readerId, chatId).read();
  return draft && ({ kind: 'draft', written: draft } as const);
}

interface ChatPreviewProps {
  chat: Chat;
  readerId: string;
  /** For a chat with nothing to show. */
  otherwise: ReactNode;
}

/** A chat's last message, or what the reader has left unfinished in it when there is no news. */
export function ChatPreview({ chat, readerId, otherwise }: ChatPreviewProps): ReactNode {
  const t = useTranslations('chat.list');
  const isHydrated = useHydrated();
  const unfinished = useMemo(
    () => isHydrated && !chat.unread && unfinishedIn(chat._id, readerId),
    [isHydrated, chat, readerId],
  );
  if (unfinished) {
    return (
      <>
        <strong className={styles.unfinished}>{t(unfinished.kind)}</strong>{' '}
        <Words {...unfinished.written} />
      </>
    );
  }
  if (!chat.lastMessage) return otherwise;
  const { text, phrase, photoOnly, senderId } = chat.lastMessage;
  return (
    <>
      {senderId === readerId ? `${t('own')} ` : <ScamWarning text={text} />}
      <Words text={photoOnly ? undefined : text} phrase={phrase} />
    </>
  );
}
