import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Page } from '@/lib/ui/page';
import { privateMetadata } from '@/lib/web/metadata';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('browse.notFound.title');

export default function NotFound(): ReactNode {
  const t = useTranslations('browse.notFound');
  return (
    <Page>
      <EmptyState drawing="lamp" title={t('title')} text={t('text')}>
        <ButtonLink href={paths.home}>{t('home')}</ButtonLink>
      </EmptyState>
    </Page>
  );
}
