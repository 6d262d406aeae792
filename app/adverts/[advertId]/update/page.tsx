import type { ReactNode } from 'react';
import { AdvertForm } from '@/lib/adverts/ui/advert-form';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';
import { OwnerPage } from '../owner-page';

export const generateMetadata = privatePage('adverts.update.title');

export default async function UpdateAdvertPage({
  params,
}: PageProps<'advertId'>): Promise<ReactNode> {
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
