'use client';

import { Bell, Handshake, MessageCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useUnreadChats } from '@/lib/chat/ui/unread';
import { paths } from '@/lib/shared/paths';
import { useCounts } from '@/lib/ui/counts';
import { NavLink } from '@/lib/ui/nav-link';
import { shortCount } from './counted-icon';
import styles from './inbox-links.module.css';

function indicator(count: number, words: string, look: 'count' | 'unread' | 'due'): ReactNode {
  if (count === 0) return null;
  return (
    <span className={styles[look]} data-unread={count}>
      {look === 'count' && <span aria-hidden>{shortCount(count)}</span>}
      <span className="visually-hidden">{words}</span>
    </span>
  );
}

/** `unseenAtFirst` stands until the first poll. */
export function InboxLinks({ unseenAtFirst }: { unseenAtFirst: number }): ReactNode {
  const t = useTranslations();
  const counts = useCounts() ?? { unseenNotifications: unseenAtFirst, dealsDue: 0 };
  const { unseenNotifications: unseen = 0, dealsDue = 0 } = counts;
  const unread = useUnreadChats()?.length ?? 0;
  return (
    <>
      <NavLink
        href={paths.notifications}
        icon={<Bell size={20} />}
        label={t('notifications.link.label')}
        indicator={indicator(unseen, t('notifications.link.unseen', { count: unseen }), 'count')}
      />
      <NavLink
        href={paths.chats}
        icon={<MessageCircle size={20} />}
        label={t('chat.link.label')}
        indicator={indicator(unread, t('chat.link.unread', { count: unread }), 'unread')}
      />
      <NavLink
        href={paths.deals}
        icon={<Handshake size={20} />}
        label={t('deals.link.label')}
        indicator={indicator(dealsDue, t('deals.link.due', { count: dealsDue }), 'due')}
      />
    </>
  );
}
