import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RegisterForm } from '@/lib/auth/ui/register-form';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import { Page } from '@/lib/ui/page';
import { Messages } from '@/lib/web/messages';
import { privateMetadata } from '@/lib/web/metadata';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('auth.register.title');

export default function RegisterPage(): ReactNode {
  const t = useTranslations('auth.register');
  return (
    <Page title={t('title')} intro={t('intro')} width="form">
      <Messages namespaces={['auth.register', 'users']}>
        <RegisterForm />
      </Messages>
      <p>
        {t('hasAccount')} <Link href={paths.login}>{t('login')}</Link>
      </p>
    </Page>
  );
}
