import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Frame } from './frame';

/** For a member or an advert that has been deleted since a page linked to it. */
export function Gone(): ReactNode {
  const t = useTranslations('operator');
  return (
    <Frame tab="find">
      <EmptyState drawing="shelf" text={t('find.gone')}>
        <ButtonLink href={paths.consoleFind}>{t('tabs.find')}</ButtonLink>
      </EmptyState>
    </Frame>
  );
}
