import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RECORD_DAYS, type Excerpt } from '@/lib/safety/report';
import { ExcerptList } from '@/lib/safety/ui/excerpt-list';
import { apiHref } from '@/lib/ui/api';
import styles from './page.module.css';

/** What reporting a message shows the operator, before the report is sent. */
export function HandedOver({ excerpt, sender }: { excerpt: Excerpt; sender: string }): ReactNode {
  const t = useTranslations();
  const photoHref = (photoId: string): string =>
    apiHref('/api/chat/{id}/photos/{photoId}', {
      params: { id: excerpt.chatId, photoId },
      query: { variant: 'small' },
    });
  return (
    <>
      <p>
        {t('safety.report.handsOver', { earlier: excerpt.messages.length - 1, days: RECORD_DAYS })}
      </p>
      <div className={styles.subject}>
        <ExcerptList {...{ excerpt, photoHref }} names={{ reporter: t('chat.room.you'), sender }} />
      </div>
    </>
  );
}
