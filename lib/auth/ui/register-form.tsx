'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useId, useSyncExternalStore, type ReactNode } from 'react';
import { check } from '@/lib/shared/parse';
import { paths } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { Form } from '@/lib/ui/form';
import { useSubmission } from '@/lib/ui/use-submission';
import { registration } from '@/lib/users/schema';
import { EmailField, UsernameField } from '@/lib/users/ui/identity-fields';
import { NewPasswordField } from '@/lib/users/ui/new-password-field';
import { announceNewcomer } from './newcomer';

function onAnyInput(listener: () => void): () => void {
  addEventListener('input', listener);
  addEventListener('change', listener);
  return () => {
    removeEventListener('input', listener);
    removeEventListener('change', listener);
  };
}

/** Asks the document, so that what was typed or autofilled before scripts ran counts too. */
function useIsFilled(formId: string): boolean {
  const read = (): boolean => {
    const inputs = document.getElementById(formId)?.querySelectorAll('input');
    return !!inputs && [...inputs].every(({ value }) => value);
  };
  return useSyncExternalStore(onAnyInput, read, () => false);
}

export function RegisterForm({ terms }: { terms: ReactNode }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const formId = useId();
  const isFilled = useIsFilled(formId);
  const { busy, errors, failureNotice, reject, send } = useSubmission(
    Object.keys(registration.shape),
  );

  async function submit(data: FormData): Promise<void> {
    const { value, problems } = check(registration, Object.fromEntries(data));
    if (problems) return reject(problems);
    await send(
      async () => {
        const { user, linkSent } = await callApi('POST', '/api/register', { body: value });
        announceNewcomer({ username: user.username, email: user.email, linkSent });
        router.push(paths.login);
      },
      { message: t('auth.register.failed') },
    );
  }

  return (
    <Form id={formId} onSubmit={submit} errors={errors}>
      <EmailField error={errors.email} />
      <UsernameField hint={t('users.usernameHint')} error={errors.username} />
      <NewPasswordField label={t('users.password')} error={errors.password} required />
      {terms}
      {failureNotice}
      <Button type="submit" busy={busy} disabled={!isFilled}>
        {t('auth.register.submit')}
      </Button>
    </Form>
  );
}
