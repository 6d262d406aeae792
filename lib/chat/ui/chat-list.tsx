'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { ScamWarning } from '@/lib/safety/ui/scam-hint';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { classes } from '@/lib/ui/classes';
import { EmptyState } from '@/lib/ui/empty-state';
import type { Chat } from '../schema';
import { AdvertBadge } from './advert-badge';
import { AdvertThumbnail } from './advert-thumbnail';
import styles from './chat-list.module.css';
import { useUnreadChats } from './unread';
import { useDates, type Dates } from './use-dates';

function Row({
  chat,
  readerId,
  dates,
}: {
  chat: Chat;
  readerId: string;
  dates?: Dates;
}): ReactNode {
  const t = useTranslations('chat.list');
  const { advertId: advert, lastMessage: last, unread, updatedAt } = chat;
  const username = chat.participants.find(({ _id }) => _id !== readerId)?.username ?? '';
  const preview = last?.senderId === readerId ? t('own', { text: last.text }) : last?.text;
  return (
    <li className={classes(styles.row, unread && styles.unread)}>
      <AdvertThumbnail advert={advert} width={64} />
      <div className={styles.summary}>
        <div className={styles.line}>
          <h2>{username}</h2>
          {unread && <span className={styles.mark}>{t('unread')}</span>}
          <time dateTime={updatedAt}>{dates?.brief(updatedAt)}</time>
        </div>
        <div className={styles.line}>
          <p className={styles.advert}>{advert.name}</p>
          {(advert.deleted || advert.sold || advert.reserved) && <AdvertBadge advert={advert} />}
        </div>
        <p className={styles.preview}>
          {last && last.senderId !== readerId && <ScamWarning text={last.text} />}
          {preview ?? t('noMessages')}
        </p>
      </div>
      <ButtonLink
        href={paths.chatRoom(chat._id)}
        className={styles.open}
        variant={unread ? 'primary' : 'secondary'}
        small
        aria-label={t('openWith', { username, advert: advert.name })}
      >
        {t('open')}
      </ButtonLink>
    </li>
  );
}

interface ChatListProps {
  chats: Chat[];
  /** Of every page, as they were when this one was read. */
  unreadIds: string[];
  readerId: string;
}

/** Needs the `chat.list`, `chat.advert` and `safety.hints` messages. */
export function ChatList({ chats, unreadIds, readerId }: ChatListProps): ReactNode {
  const t = useTranslations('chat.list');
  const router = useRouter();
  const dates = useDates();
  const polled = useUnreadChats()?.toSorted().join();
  const shown = unreadIds.toSorted().join();

  useEffect(() => {
    if (polled !== undefined && polled !== shown) router.refresh();
  }, [polled, shown, router]);

  if (chats.length === 0) {
    return (
      <EmptyState drawing="chairs" text={t('empty')}>
        <ButtonLink href={paths.adverts}>{t('browse')}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <ul className={styles.list}>
      {chats.map((chat) => (
        <Row key={chat._id} {...{ chat, readerId, dates }} />
      ))}
    </ul>
  );
}
