import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeleteAdvert } from '@/lib/adverts/ui/delete-advert';
import { Messages } from '@/lib/web/messages';
import { privateMetadata } from '@/lib/web/metadata';
import { OwnerPage } from '../owner-page';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('adverts.delete.title');

export default async function DeleteAdvertPage({
  params,
}: {
  params: Promise<{ advertId: string }>;
}): Promise<ReactNode> {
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
