import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { ApiError } from '@/lib/ui/api';
import { Field } from '@/lib/ui/field';

interface PasswordProof {
  /** The field for the current password, once the server has asked for it. */
  field: ReactNode;
  /** Runs a sensitive change. Resolves to null when the password is needed first. */
  attempt: <Answer>(
    change: (proof: { currentPassword?: string }) => Promise<Answer>,
  ) => Promise<Answer | null>;
}

export function usePasswordProof(): PasswordProof {
  const t = useTranslations('account.proof');
  const [request, setRequest] = useState<{ error?: string }>();
  const [currentPassword, setCurrentPassword] = useState('');

  return {
    field: request && (
      <Field
        type="password"
        label={t('label')}
        hint={t('hint')}
        error={request.error}
        autoComplete="current-password"
        autoFocus
        value={currentPassword}
        onChange={({ currentTarget }) => setCurrentPassword(currentTarget.value)}
      />
    ),
    async attempt(change) {
      try {
        const answer = await change(currentPassword ? { currentPassword } : {});
        setRequest(undefined);
        setCurrentPassword('');
        return answer;
      } catch (error) {
        const { serverCode, fields } = error as ApiError;
        if (serverCode !== 'REAUTH_REQUIRED') throw error;
        setRequest({ error: fields.currentPassword });
        return null;
      }
    },
  };
}
