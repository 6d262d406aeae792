import type { ReactNode } from 'react';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';
import { ListPage } from '../_account/list-page';

export const generateMetadata = privatePage('favorites.title');

export default function MyFavoritesPage(props: PageProps): ReactNode {
  return <ListPage name="favorites" searchParams={props.searchParams} />;
}
