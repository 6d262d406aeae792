'use client';

import type { ComponentProps, ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from './button';
import { rememberErrand, type Errand } from './errand';

interface LoginLinkProps extends Pick<ComponentProps<typeof ButtonLink>, 'variant' | 'children'> {
  errand: Errand;
}

/** Leads to the login, after which the home page offers to go on with the errand. */
export function LoginLink({ errand, ...link }: LoginLinkProps): ReactNode {
  return <ButtonLink href={paths.login} onClick={() => rememberErrand(errand)} {...link} />;
}
