import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { readUnsubscribeToken } from '@/lib/notifications/server/unsubscribe';
import { LinkAction } from '@/app/_mail-links/link-action';
import { LinkOutcome } from '@/app/_mail-links/link-outcome';
import { Page } from '@/lib/ui/page';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';

export const generateMetadata = privatePage('notifications.unsubscribe.title');

export default async function UnsubscribePage({ params }: PageProps<'token'>): Promise<ReactNode> {
  const { token } = await params;
  const [t, found] = await Promise.all([
    getTranslations('notifications'),
    readUnsubscribeToken(token),
  ]);
  const done = <LinkOutcome tone="success" text={t('unsubscribe.done')} />;

  return (
    <Page title={t('unsubscribe.title')} width="form">
      {!found && <LinkOutcome tone="error" text={t('errors.unsubscribeLinkInvalid')} />}
      {found?.isOn === false && done}
      {found?.isOn && (
        <LinkAction
          kind="unsubscribe"
          token={token}
          text={t('unsubscribe.text', { kind: found.kind })}
          action={t('unsubscribe.action')}
        >
          {done}
        </LinkAction>
      )}
    </Page>
  );
}
