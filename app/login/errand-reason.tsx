'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { recallErrand } from '@/lib/ui/errand';
import { Notice } from '@/lib/ui/notice';
import { useHydrated } from '@/lib/ui/use-hydrated';

/** Why a visitor who pressed something else finds themselves here. */
export function ErrandReason(): ReactNode {
  const t = useTranslations('auth.login.reasons');
  const errand = useHydrated() ? recallErrand() : undefined;
  if (!errand) return null;
  return <Notice>{t(errand.kind, { name: 'name' in errand ? errand.name : '' })}</Notice>;
}
