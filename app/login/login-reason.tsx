'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { recallIntent } from '@/lib/ui/login-intent';
import { Notice } from '@/lib/ui/notice';
import { useHydrated } from '@/lib/ui/use-hydrated';

/** Tells a visitor which action needs the login. */
export function LoginReason(): ReactNode {
  const t = useTranslations('auth.login.reasons');
  const intent = useHydrated() ? recallIntent() : undefined;
  if (!intent) return null;
  return <Notice>{t(intent.kind, { name: 'name' in intent ? intent.name : '' })}</Notice>;
}
