import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '@/lib/ui/badge';
import { statusOf } from '../status';

export function AdvertStatus({ advert }: { advert: Parameters<typeof statusOf>[0] }): ReactNode {
  const t = useTranslations('adverts.status');
  const status = statusOf(advert);
  if (status === 'available') return <span>{t(status)}</span>;
  return <Badge tone={status === 'paused' ? 'plain' : status}>{t(status)}</Badge>;
}
