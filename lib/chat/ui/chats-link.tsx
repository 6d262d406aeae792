'use client';

import { MessageCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { NavLink } from '@/lib/ui/nav-link';
import styles from './chats-link.module.css';
import { useUnreadChats } from './unread';

/** Needs the `chat.link` messages. */
export function ChatsLink(): ReactNode {
  const t = useTranslations('chat.link');
  const count = useUnreadChats()?.length ?? 0;
  const dot = count > 0 && (
    <span className={styles.dot} data-unread={count}>
      <span className="visually-hidden">{t('unread', { count })}</span>
    </span>
  );
  return (
    <NavLink
      href={paths.chats}
      icon={<MessageCircle size={20} aria-hidden />}
      label={t('label')}
      indicator={dot}
    />
  );
}
