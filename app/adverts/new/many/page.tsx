import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { RestrictedAccess } from '@/app/_shell/restricted-access';
import { BatchForm } from '@/lib/desk/ui/batch/batch-form';
import { Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import { ownTown } from '../own-town';

export const generateMetadata = privatePage('desk.batch.title');

export default async function ManyAdvertsPage(): Promise<ReactNode> {
  const [t, member] = await Promise.all([getTranslations('desk.batch'), currentMember()]);
  if (!member) return <RestrictedAccess />;
  return (
    <Page title={t('title')} intro={t('intro')} width="reading">
      <Messages namespaces={['desk.batch', 'adverts', 'photos', 'places']}>
        <BatchForm memberId={member._id} town={ownTown(member)} />
      </Messages>
    </Page>
  );
}
