import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '@/lib/ui/badge';
import type { Advert } from '../schema';

export function AdvertStatus({ advert }: { advert: Pick<Advert, 'sold' | 'reserved'> }): ReactNode {
  const t = useTranslations('adverts.status');
  if (advert.sold) return <Badge tone="sold">{t('sold')}</Badge>;
  if (advert.reserved) return <Badge tone="reserved">{t('reserved')}</Badge>;
  return <span>{t('available')}</span>;
}
