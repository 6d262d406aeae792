import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import { listInterest } from '@/lib/deals/server/interest';
import { OwnerControls } from '@/lib/deals/ui/owner-controls';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import { Messages } from '@/lib/web/messages';

/** For the owner only: the advert's controls, and a link to the interested members. */
export async function OwnerActions({ advert }: { advert: Advert }): Promise<ReactNode> {
  const { _id, ownerId, sold, reserved } = advert;
  const [t, people] = await Promise.all([
    getTranslations('deals.interest'),
    listInterest(ownerId, _id),
  ]);
  const holder = people.find(({ deal }) => deal?.holds);
  return (
    <Messages namespaces={['adverts.owner', 'deals.owner', 'deals.offer']}>
      <OwnerControls
        advertId={_id}
        priceCents={advert.priceCents}
        sold={sold}
        reserved={reserved}
        paused={advert.paused}
      />
      {people.length > 0 && (
        <p>
          {holder && `${t('heldFor', { name: holder.username })} `}
          <Link href={paths.interest(_id)}>{t('link', { count: people.length })}</Link>
        </p>
      )}
    </Messages>
  );
}
