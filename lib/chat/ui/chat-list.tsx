'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Link } from '@/lib/ui/link';
import type { Chat } from '../schema';
import { AdvertBadge } from './advert-badge';
import { AdvertThumbnail } from './advert-thumbnail';
import styles from './chat-list.module.css';
import { ChatRow, type ChatNote } from './chat-row';
import { useDates } from './use-dates';
import { useFreshList } from './use-fresh-list';

interface ChatListProps {
  chats: Chat[];
  /** The unread chats of all pages, as of when this page was read. */
  unreadIds: string[];
  readerId: string;
  /** By the chat's id. */
  notes: Partial<Record<string, ChatNote>>;
}

/** Needs the `adverts.status`, `chat` and `safety.hints` messages. */
export function ChatList({ chats, unreadIds, readerId, notes }: ChatListProps): ReactNode {
  const t = useTranslations('chat.list');
  const dates = useDates();
  useFreshList(unreadIds);

  if (chats.length === 0) {
    return (
      <EmptyState drawing="chairs" text={t('empty')}>
        <ButtonLink href={paths.adverts}>{t('browse')}</ButtonLink>
      </EmptyState>
    );
  }
  const adverts = new Map(chats.map(({ advertId }) => [advertId._id, advertId]));
  return (
    <div className={styles.groups}>
      {[...adverts.values()].map((advert) => (
        <section key={advert._id}>
          <div className={styles.advert}>
            <AdvertThumbnail advert={advert} width={44} />
            <h2>
              {advert.deleted ? (
                advert.name
              ) : (
                <Link href={paths.advert(advert)}>{advert.name}</Link>
              )}
            </h2>
            {(advert.deleted || advert.sold || advert.reserved) && <AdvertBadge advert={advert} />}
          </div>
          <ul className={styles.list}>
            {chats
              .filter(({ advertId }) => advertId._id === advert._id)
              .map((chat) => (
                <ChatRow key={chat._id} {...{ chat, readerId, dates }} note={notes[chat._id]} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
