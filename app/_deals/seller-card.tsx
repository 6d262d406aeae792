import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import { listReviewsOf, standingOf } from '@/lib/deals/server/standing';
import { MemberCard } from '@/lib/deals/ui/member-card';
import { findUser } from '@/lib/users/server/queries';
import { dependsOn } from '@/lib/web/shared-copy';

/** Who published an advert, with their record and their latest review. */
export async function SellerCard({
  advert,
}: {
  advert: Pick<Advert, 'ownerId' | 'type'>;
}): Promise<ReactNode> {
  await dependsOn(`standing:${advert.ownerId}`);
  const [t, owner] = await Promise.all([
    getTranslations('adverts.facts'),
    findUser(advert.ownerId),
  ]);
  if (!owner) return null;
  const standing = await standingOf(owner);
  const reviews =
    standing.rating.count > 0 ? await listReviewsOf(owner._id, { page: 1, limit: 1 }) : undefined;
  return (
    <MemberCard
      standing={standing}
      role={t(advert.type === 'sell' ? 'seller' : 'wantedBy')}
      latest={reviews?.results[0]}
    />
  );
}
