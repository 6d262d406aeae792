'use client';

import type { ComponentProps, ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from './button';
import { rememberIntent, type LoginIntent } from './login-intent';

interface LoginLinkProps extends Pick<ComponentProps<typeof ButtonLink>, 'variant' | 'children'> {
  intent: LoginIntent;
}

/** Leads to the login, after which the home page offers to go on with what the visitor meant to do. */
export function LoginLink({ intent, ...link }: LoginLinkProps): ReactNode {
  return <ButtonLink href={paths.login} onClick={() => rememberIntent(intent)} {...link} />;
}
