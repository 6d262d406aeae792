import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { RestrictedAccess } from '@/app/_shell/restricted-access';
import { AdvertForm } from '@/lib/adverts/ui/advert-form';
import { Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { Messages } from '@/lib/web/messages';
import { privateMetadata } from '@/lib/web/metadata';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('adverts.create.title');

export default async function NewAdvertPage(): Promise<ReactNode> {
  const [t, member] = await Promise.all([getTranslations('adverts.create'), currentMember()]);
  if (!member) return <RestrictedAccess />;
  return (
    <Page title={t('title')} width="form">
      <Messages namespaces={['adverts', 'photos', 'places']}>
        <AdvertForm memberId={member._id} />
      </Messages>
    </Page>
  );
}
