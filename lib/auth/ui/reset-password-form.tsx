'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { Button, ButtonLink } from '@/lib/ui/button';
import { Field } from '@/lib/ui/field';
import { Form } from '@/lib/ui/form';
import { textOf } from '@/lib/ui/form-data';
import { Notice } from '@/lib/ui/notice';
import { useSubmission } from '@/lib/ui/use-submission';
import { NewPasswordField } from '@/lib/users/ui/new-password-field';
import { leaveTo } from './leave';

const REDIRECT_MS = 3000;

export function ResetPasswordForm({
  token,
  isUsable,
}: {
  token: string;
  isUsable: boolean;
}): ReactNode {
  const t = useTranslations('auth.reset');
  const { busy, errors, failureNotice, reject, send } = useSubmission(['password', 'token']);
  const [isDone, setDone] = useState(false);

  useEffect(() => {
    if (!isDone) return;
    const timer = setTimeout(() => leaveTo(paths.login), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [isDone]);

  async function submit(data: FormData): Promise<void> {
    const password = textOf(data, 'password');
    if (password !== data.get('confirmation'))
      return reject([{ field: 'confirmation', key: 'auth.reset.mismatch' }]);
    await send(
      async () => {
        await callApi('POST', '/api/auth/reset-password', { body: { token, password } });
        setDone(true);
      },
      { message: t('failed') },
    );
  }

  if (errors.token || (!isUsable && !isDone)) {
    return (
      <>
        <Notice tone="error">{t('unusable')}</Notice>
        <ButtonLink href={paths.forgotPassword}>{t('askAgain')}</ButtonLink>
      </>
    );
  }
  return (
    <Form onSubmit={submit} errors={errors}>
      <NewPasswordField label={t('password')} error={errors.password} required />
      <Field
        name="confirmation"
        type="password"
        label={t('confirmation')}
        autoComplete="new-password"
        error={errors.confirmation}
        required
      />
      {failureNotice}
      {isDone && <Notice tone="success">{t('done')}</Notice>}
      <Button type="submit" busy={busy} disabled={isDone}>
        {t('submit')}
      </Button>
    </Form>
  );
}
