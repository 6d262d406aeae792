import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '@/lib/ui/badge';
import type { Chat } from '../schema';

export function AdvertStatus({ advert }: { advert: Chat['advertId'] }): ReactNode {
  const t = useTranslations();
  if (advert.deleted) return <Badge tone="plain">{t('chat.advert.deleted')}</Badge>;
  if (advert.sold) return <Badge tone="sold">{t('chat.advert.sold')}</Badge>;
  if (advert.reserved) return <Badge tone="reserved">{t('chat.advert.reserved')}</Badge>;
  if (advert.type === 'buy') return <Badge tone="buy">{t('common.types.buy')}</Badge>;
  return <Badge tone="sell">{t('chat.advert.available')}</Badge>;
}
