import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { MakeOffer } from '@/app/_deals/make-offer';
import { OwnerActions } from '@/app/_deals/owner-actions';
import type { Advert } from '@/lib/adverts/schema';
import { FavoriteButton } from '@/lib/favorites/ui/favorite-button';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { LoginLink } from '@/lib/ui/login-link';
import { Actions } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { isMember } from '@/lib/web/shared-copy';

/** What a visitor, the owner or another member can do with an advert. */
export async function AdvertActions({
  advert,
  isOwner,
}: {
  advert: Advert;
  isOwner: boolean;
}): Promise<ReactNode> {
  const t = await getTranslations('adverts');
  const { _id } = advert;

  if (!(await isMember())) {
    return (
      <Actions>
        <LoginLink errand={{ kind: 'chat', name: advert.name, href: paths.advertChat(_id) }}>
          {t('logInToChat')}
        </LoginLink>
        <MakeOffer advert={advert} />
      </Actions>
    );
  }
  if (isOwner) return <OwnerActions advert={advert} />;
  return (
    <Actions>
      <MakeOffer advert={advert} />
      <ButtonLink variant="secondary" href={paths.advertChat(_id)}>
        {t('chat', { username: advert.owner })}
      </ButtonLink>
      <Messages namespaces={['favorites.button']}>
        <FavoriteButton advertId={_id} />
      </Messages>
    </Actions>
  );
}
