import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Page } from '@/lib/ui/page';
import type { PageProps } from '@/lib/web/page-query';
import { Browse } from '../_browse/browse';
import { browseMetadata } from '../_browse/browse-metadata';

export async function generateMetadata({ searchParams }: PageProps): Promise<Metadata> {
  return browseMetadata(searchParams, (await getTranslations('browse'))('explore'));
}

export default function AdvertsPage({ searchParams }: PageProps): ReactNode {
  return (
    <Page title={useTranslations('browse')('explore')}>
      <Browse path={paths.adverts} searchParams={searchParams} />
    </Page>
  );
}
