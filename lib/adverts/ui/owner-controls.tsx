'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useTransition, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { Button, ButtonLink } from '@/lib/ui/button';
import { Actions } from '@/lib/ui/page';
import type { AdvertFlag } from '../schema';

type OwnerControlsProps = { advertId: string } & Record<AdvertFlag, boolean>;

export function OwnerControls({ advertId, sold, reserved }: OwnerControlsProps): ReactNode {
  const t = useTranslations('adverts.owner');
  const router = useRouter();
  const [isSaving, startSaving] = useTransition();

  /** Sends the value rather than a flip, so a double click changes it once. */
  function mark(flag: AdvertFlag, value: boolean): void {
    startSaving(async () => {
      try {
        const params = { id: advertId };
        await (flag === 'sold'
          ? callApi('PATCH', '/api/adverts/{id}/toggle-sold', { params, body: { sold: value } })
          : callApi('PATCH', '/api/adverts/{id}/toggle-reserved', {
              params,
              body: { reserved: value },
            }));
        router.refresh();
      } catch (error) {
        console.error(`Could not change whether the advert is ${flag}`, error);
      }
    });
  }

  return (
    <Actions>
      <Button aria-busy={isSaving} onClick={() => mark('sold', !sold)}>
        {t(sold ? 'markAvailable' : 'markSold')}
      </Button>
      <Button variant="secondary" aria-busy={isSaving} onClick={() => mark('reserved', !reserved)}>
        {t(reserved ? 'cancelReservation' : 'reserve')}
      </Button>
      <ButtonLink variant="secondary" href={paths.updateAdvert(advertId)}>
        {t('update')}
      </ButtonLink>
      <ButtonLink variant="secondary" href={paths.deleteAdvert(advertId)}>
        {t('delete')}
      </ButtonLink>
    </Actions>
  );
}
