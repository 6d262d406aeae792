import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { isResetLinkUsable } from '@/lib/auth/server/password-reset';
import { ResetPasswordForm } from '@/lib/auth/ui/reset-password-form';
import { Page } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';

export const generateMetadata = privatePage('auth.reset.title');

export default async function ResetPasswordPage({
  params,
}: PageProps<'token'>): Promise<ReactNode> {
  const [t, { token }] = await Promise.all([getTranslations('auth.reset'), params]);
  return (
    <Page title={t('title')} width="form">
      <Messages namespaces={['auth.reset', 'users']}>
        <ResetPasswordForm token={token} isUsable={await isResetLinkUsable(token)} />
      </Messages>
    </Page>
  );
}
