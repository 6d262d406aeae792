import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Page } from '@/lib/ui/page';
import type { SearchParams } from '@/lib/web/page-query';
import { Browse } from '../_browse/browse';
import { browseMetadata } from '../_browse/browse-metadata';

interface Props {
  searchParams: SearchParams;
}

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  return browseMetadata(searchParams, (await getTranslations('browse'))('explore'));
}

export default function AdvertsPage({ searchParams }: Props): ReactNode {
  return (
    <Page title={useTranslations('browse')('explore')}>
      <Browse path={paths.adverts} searchParams={searchParams} />
    </Page>
  );
}
