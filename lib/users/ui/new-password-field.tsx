import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Field } from '@/lib/ui/field';
import { isWeakPassword } from '../weak-password';

interface NewPasswordFieldProps {
  label: string;
  hint?: string;
  error?: string;
  required?: boolean;
}

/** Warns about a weak password, without refusing it. */
export function NewPasswordField({ hint, ...field }: NewPasswordFieldProps): ReactNode {
  const t = useTranslations('users');
  const [isWeak, setWeak] = useState(false);
  return (
    <Field
      {...field}
      name="password"
      type="password"
      autoComplete="new-password"
      hint={
        <span aria-live="polite">{isWeak ? t('passwordWeak') : (hint ?? t('passwordHint'))}</span>
      }
      onChange={({ currentTarget: { value, form } }) => {
        const username = form?.querySelector<HTMLInputElement>('[name=username]')?.value;
        setWeak(value.length >= 6 && isWeakPassword(value, username));
      }}
    />
  );
}
