import { Flag } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { blockBetween } from '@/lib/safety/server/blocks';
import { BlockButton } from '@/lib/safety/ui/block-button';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { Actions } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { Messages } from '@/lib/web/messages';

export async function SellerActions({
  seller: { _id, username },
}: {
  seller: { _id: string; username: string };
}): Promise<ReactNode> {
  const [t, member] = await Promise.all([getTranslations('browse.seller'), currentMember()]);
  if (member?._id === _id) return null;
  return (
    <Actions>
      {member && (
        <Messages namespaces={['safety.block']}>
          <BlockButton
            username={username}
            blocked={(await blockBetween(member._id, _id)) === 'mine'}
          />
        </Messages>
      )}
      <ButtonLink href={paths.report({ username })} rel="nofollow" variant="quiet" small>
        <Flag size={16} aria-hidden />
        {t('report')}
      </ButtonLink>
    </Actions>
  );
}
