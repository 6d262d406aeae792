import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { privateMetadata } from '@/lib/web/metadata';
import type { SearchParams } from '@/lib/web/page-query';
import { ListPage } from '../_account/list-page';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('adverts.mine.title');

export default function MyAdvertsPage(props: { searchParams: SearchParams }): ReactNode {
  return <ListPage name="adverts" searchParams={props.searchParams} />;
}
