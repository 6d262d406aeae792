'use client';

import { useTranslations } from 'next-intl';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '@/lib/ui/button';
import { useFailure } from '@/lib/ui/failure';
import type * as Offer from './offer-dialog';

type OfferOpenerProps = Omit<Offer.OfferDialogProps, 'onClose'> &
  Pick<ComponentProps<typeof Button>, 'variant' | 'small' | 'children'>;

/** A button that fetches the offer's dialog when pressed. Needs the `deals.offer` messages. */
export function OfferOpener(props: OfferOpenerProps): ReactNode {
  const { variant, small, children, ...offer } = props;
  const t = useTranslations('common.errors');
  // Not `lazy`, whose failure to load would take the whole page down with it.
  const [loaded, setLoaded] = useState<typeof Offer>();
  const { failurePopup, setFailure } = useFailure();

  function open(): void {
    offer.refresh?.();
    import('./offer-dialog').then(setLoaded, () =>
      setFailure({ code: 'NETWORK_ERROR', message: t('network') }),
    );
  }

  return (
    <>
      <Button onClick={open} {...{ variant, small, children }} />
      {loaded && <loaded.OfferDialog {...offer} onClose={() => setLoaded(undefined)} />}
      {failurePopup}
    </>
  );
}
