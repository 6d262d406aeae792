import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ForgotPasswordForm } from '@/lib/auth/ui/forgot-password-form';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import { Page } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';

export const generateMetadata = privatePage('auth.forgot.title');

export default function ForgotPasswordPage(): ReactNode {
  const t = useTranslations('auth.forgot');
  return (
    <Page title={t('title')} intro={t('intro')} width="form">
      <Messages namespaces={['auth.forgot', 'users']}>
        <ForgotPasswordForm />
      </Messages>
      <p>
        <Link href={paths.login}>{t('back')}</Link>
      </p>
    </Page>
  );
}
