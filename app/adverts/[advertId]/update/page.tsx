import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AdvertForm } from '@/lib/adverts/ui/advert-form';
import { Messages } from '@/lib/web/messages';
import { privateMetadata } from '@/lib/web/metadata';
import { OwnerPage } from '../owner-page';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('adverts.update.title');

export default async function UpdateAdvertPage({
  params,
}: {
  params: Promise<{ advertId: string }>;
}): Promise<ReactNode> {
  return (
    <OwnerPage advertId={(await params).advertId} purpose="update">
      {(advert) => (
        <Messages namespaces={['adverts', 'photos', 'places']}>
          <AdvertForm advert={advert} memberId={advert.ownerId} />
        </Messages>
      )}
    </OwnerPage>
  );
}
