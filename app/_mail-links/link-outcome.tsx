import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { Notice } from '@/lib/ui/notice';

/** How a link from a mail ended, and the way to the settings that it is about. */
export function LinkOutcome({
  tone,
  text,
}: {
  tone: 'success' | 'error';
  text: string;
}): ReactNode {
  const t = useTranslations('account.outcome');
  return (
    <>
      <Notice tone={tone}>{text}</Notice>
      <ButtonLink variant="secondary" href={`${paths.profile}#notices`}>
        {t('profile')}
      </ButtonLink>
    </>
  );
}
