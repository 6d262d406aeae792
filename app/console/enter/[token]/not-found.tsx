import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LINK_MINUTES } from '@/lib/console/limits';
import { EmptyState } from '@/lib/ui/empty-state';
import { Page } from '@/lib/ui/page';

export default function SpentLink(): ReactNode {
  const t = useTranslations('operator.entry');
  return (
    <Page>
      <EmptyState
        drawing="lamp"
        title={t('spent')}
        text={t('spentText', { minutes: LINK_MINUTES })}
      />
    </Page>
  );
}
