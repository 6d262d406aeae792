import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Page } from '@/lib/ui/page';

/** Stands in for a room that went with the other member's account. */
export function OtherLeft(): ReactNode {
  const t = useTranslations('chat');
  return (
    <Page>
      <EmptyState drawing="chairs" title={t('left.title')} text={t('left.text')}>
        <ButtonLink href={paths.chats}>{t('room.back')}</ButtonLink>
      </EmptyState>
    </Page>
  );
}
