import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Field } from '@/lib/ui/field';

interface Props {
  hint?: string;
  error?: string;
  defaultValue?: string;
}

export function UsernameField(props: Props): ReactNode {
  const label = useTranslations('users')('username');
  return (
    <Field
      name="username"
      label={label}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}

export function EmailField(props: Props): ReactNode {
  const label = useTranslations('users')('email');
  return <Field name="email" type="email" label={label} autoComplete="email" required {...props} />;
}
