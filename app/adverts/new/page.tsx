import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { RestrictedAccess } from '@/app/_shell/restricted-access';
import { findAdvert } from '@/lib/adverts/server/queries';
import { AdvertForm } from '@/lib/adverts/ui/advert-form';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import { Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import { readQuery, type SearchParams } from '@/lib/web/page-query';
import { ownTown } from './own-town';

export const generateMetadata = privatePage('adverts.create.title');

export default async function NewAdvertPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const [t, member] = await Promise.all([getTranslations('adverts.create'), currentMember()]);
  if (!member) return <RestrictedAccess />;
  const copyId = (await readQuery(searchParams)).get('copy');
  const copied = copyId ? await findAdvert(copyId) : null;
  const model = copied?.ownerId === member._id ? copied : undefined;
  const intro = model
    ? t('copy', { name: model.name })
    : t.rich('many', { link: (words) => <Link href={paths.manyAdverts}>{words}</Link> });

  return (
    <Page title={t('title')} intro={intro} width="form">
      <Messages namespaces={['adverts', 'photos', 'places']}>
        <AdvertForm key={model?._id} memberId={member._id} model={model} town={ownTown(member)} />
      </Messages>
    </Page>
  );
}
