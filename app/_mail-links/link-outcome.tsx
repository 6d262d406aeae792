import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { Notice } from '@/lib/ui/notice';

/** The result of a mailed link's action, with a link to the related settings. */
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
