import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { findConfirming } from '@/lib/account/server/confirmation';
import { LinkAction } from '@/app/_mail-links/link-action';
import { LinkOutcome } from '@/app/_mail-links/link-outcome';
import { Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { privateMetadata } from '@/lib/web/metadata';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('account.confirm.title');

export default async function ConfirmEmailPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const [t, confirming, member] = await Promise.all([
    getTranslations('account'),
    findConfirming(token),
    currentMember(),
  ]);

  return (
    <Page title={t('confirm.title')} width="form">
      {confirming ? (
        <LinkAction
          kind="confirm"
          token={token}
          text={t('confirm.text', { email: confirming.email })}
          action={t('confirm.action')}
          automatic={member?._id === confirming._id}
        >
          <LinkOutcome tone="success" text={t('confirm.done')} />
        </LinkAction>
      ) : (
        <LinkOutcome tone="error" text={t('errors.confirmationLinkInvalid')} />
      )}
    </Page>
  );
}
