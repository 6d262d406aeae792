import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { findConfirming } from '@/lib/account/server/confirmation';
import { LinkAction } from '@/app/_mail-links/link-action';
import { LinkOutcome } from '@/app/_mail-links/link-outcome';
import { Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';

export const generateMetadata = privatePage('account.confirm.title');

export default async function ConfirmEmailPage({ params }: PageProps<'token'>): Promise<ReactNode> {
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
