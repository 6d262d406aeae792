import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { isResetLinkUsable } from '@/lib/auth/server/password-reset';
import { ResetPasswordForm } from '@/lib/auth/ui/reset-password-form';
import { Page } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { privateMetadata } from '@/lib/web/metadata';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('auth.reset.title');

export default async function ResetPasswordPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const [t, { token }] = await Promise.all([getTranslations('auth.reset'), params]);
  return (
    <Page title={t('title')} width="form">
      <Messages namespaces={['auth.reset', 'users']}>
        <ResetPasswordForm token={token} isUsable={await isResetLinkUsable(token)} />
      </Messages>
    </Page>
  );
}
