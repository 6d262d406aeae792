import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ConfirmationSender } from '@/lib/account/ui/address-confirmation';
import { DeleteAccount } from '@/lib/account/ui/delete-account';
import { ProfileForm } from '@/lib/account/ui/profile-form';
import { waysInOf } from '@/lib/auth/server/identities';
import { UNCONFIRMED_DAYS } from '@/lib/joining/schema';
import { apiHref } from '@/lib/ui/api';
import { DownloadLink } from '@/lib/ui/button';
import { FoldedSection } from '@/lib/ui/folded-section';
import { Actions, Page } from '@/lib/ui/page';
import type { User } from '@/lib/users/schema';
import { Messages } from '@/lib/web/messages';
import { SignOnSection } from '../_sign-on/sign-on-section';

/** All that a newcomer has until they confirm their address. */
export async function UnconfirmedAccount({ newcomer }: { newcomer: User }): Promise<ReactNode> {
  const [t, waysIn] = await Promise.all([getTranslations(), waysInOf(newcomer._id)]);
  const { username, email } = newcomer;
  return (
    <Page title={t('account.confirm.title')} width="form">
      <Messages namespaces={['account', 'sso', 'users']}>
        <p>{t('joining.unconfirmed.text', { email })}</p>
        <ConfirmationSender key={email} email={email} />
        <p className="small-print">
          {t('joining.unconfirmed.otherwise', { days: UNCONFIRMED_DAYS })}
        </p>
        <FoldedSection id="settings" title={t('account.edit.title')}>
          <ProfileForm username={username} email={email} waysIn={waysIn} />
        </FoldedSection>
        {waysIn.identity && <SignOnSection waysIn={waysIn} emailConfirmed={false} />}
        <FoldedSection id="data" title={t('account.data.title')}>
          <Actions>
            <DownloadLink href={apiHref('/api/users/me/export')}>
              {t('account.data.download')}
            </DownloadLink>
            <DeleteAccount waysIn={waysIn} />
          </Actions>
        </FoldedSection>
      </Messages>
    </Page>
  );
}
