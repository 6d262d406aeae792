import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { SignOn } from '@/app/_sign-on/sign-on';
import { RegisterForm } from '@/lib/auth/ui/register-form';
import { invitationCode } from '@/lib/joining/schema';
import { mayTryToJoin } from '@/lib/joining/server/admission';
import { AcceptInvitation } from '@/lib/joining/ui/accept-invitation';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import { Page } from '@/lib/ui/page';
import { currentUnconfirmed } from '@/lib/web/current-member';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import { readOutcome } from '@/lib/web/page-form';
import type { PageProps } from '@/lib/web/page-query';
import { Terms } from './terms';
import { WhoMayJoin } from './who-may-join';

export const generateMetadata = privatePage('auth.register.title');

export default async function RegisterPage({ searchParams }: PageProps): Promise<ReactNode> {
  const [t, outcome] = await Promise.all([getTranslations('auth.register'), readOutcome()]);
  const invitation =
    invitationCode.safeParse((await searchParams).invitation).data ?? outcome?.invitation;
  const newcomer = await currentUnconfirmed();
  if (newcomer && invitation) {
    const joining = await getTranslations('joining.accept');
    const { username } = newcomer;
    return (
      <Page title={joining('title')} intro={joining('intro', { username })} width="form">
        <AcceptInvitation invitation={invitation} label={joining('action')} />
      </Page>
    );
  }
  return (
    <Page title={t('title')} intro={t('intro')} width="form">
      <WhoMayJoin invitation={invitation} />
      {(await mayTryToJoin(invitation)) && (
        <>
          <SignOn invitation={invitation} />
          <Messages namespaces={['auth.register', 'users']}>
            <RegisterForm outcome={outcome} invitation={invitation} terms={<Terms />} />
          </Messages>
        </>
      )}
      <p>
        {t('hasAccount')} <Link href={paths.login}>{t('login')}</Link>
      </p>
    </Page>
  );
}
