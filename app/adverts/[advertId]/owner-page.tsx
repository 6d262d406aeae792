import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { RestrictedAccess } from '@/app/_shell/restricted-access';
import type { Advert } from '@/lib/adverts/schema';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { Notice } from '@/lib/ui/notice';
import { Actions, Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { loadAdvert } from './load-advert';

interface OwnerPageProps {
  advertId: string;
  purpose: 'update' | 'delete';
  children: (advert: Advert) => ReactNode;
}

/** A page whose content only the advert's owner gets. */
export async function OwnerPage({
  advertId,
  purpose,
  children,
}: OwnerPageProps): Promise<ReactNode> {
  const member = await currentMember();
  if (!member) return <RestrictedAccess />;
  const [t, advert] = await Promise.all([getTranslations('adverts'), loadAdvert(advertId)]);

  return (
    <Page title={t(`${purpose}.title`)} width="form">
      {advert.ownerId === member._id ? (
        children(advert)
      ) : (
        <>
          <Notice>{t('errors.notYours')}</Notice>
          <Actions>
            <ButtonLink href={paths.advert(advert)}>{t('backToAdvert')}</ButtonLink>
          </Actions>
        </>
      )}
    </Page>
  );
}
