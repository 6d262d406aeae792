import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { privateMetadata } from '@/lib/web/metadata';
import type { SearchParams } from '@/lib/web/page-query';
import { ListPage } from '../_account/list-page';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('favorites.title');

export default function MyFavoritesPage(props: { searchParams: SearchParams }): ReactNode {
  return <ListPage name="favorites" searchParams={props.searchParams} />;
}
