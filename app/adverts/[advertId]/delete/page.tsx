import type { ReactNode } from 'react';
import { DeleteAdvert } from '@/lib/adverts/ui/delete-advert';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';
import { OwnerPage } from '../owner-page';

export const generateMetadata = privatePage('adverts.delete.title');

export default async function DeleteAdvertPage({
  params,
}: PageProps<'advertId'>): Promise<ReactNode> {
  return (
    <OwnerPage advertId={(await params).advertId} purpose="delete">
      {(advert) => (
        <Messages namespaces={['adverts.delete']}>
          <DeleteAdvert advert={advert} />
        </Messages>
      )}
    </OwnerPage>
  );
}
