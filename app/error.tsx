'use client';

import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Page } from '@/lib/ui/page';

/** Each kind of page has its own words for failing to load. */
function subjectOf(pathname: string): 'update' | 'advert' | 'adverts' | 'page' {
  if (pathname.endsWith('/update')) return 'update';
  if (/^\/adverts\/\w+\//.test(pathname)) return 'advert';
  const lists: string[] = [paths.home, paths.adverts, paths.myAdverts, paths.favorites];
  return lists.includes(pathname) || pathname.startsWith(paths.seller('')) ? 'adverts' : 'page';
}

export default function PageError(): ReactNode {
  const t = useTranslations();
  const subject = subjectOf(usePathname());
  return (
    <Page>
      <EmptyState
        drawing="lamp"
        title={t('common.errors.server')}
        text={t(`shell.loadFailed.${subject}`)}
      >
        {subject === 'update' && <small>Fetch Error</small>}
        <Button onClick={() => location.reload()}>{t('common.retry')}</Button>
      </EmptyState>
    </Page>
  );
}
