'use client';

import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from './button';
import { rememberErrand, type Errand } from './errand';

/** Leads to the login, after which the home page offers to go on with the errand. */
export function LoginLink({
  errand,
  children,
}: {
  errand: Errand;
  children: ReactNode;
}): ReactNode {
  return (
    <ButtonLink href={paths.login} onClick={() => rememberErrand(errand)}>
      {children}
    </ButtonLink>
  );
}
