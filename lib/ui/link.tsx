'use client';

import NextLink, { useLinkStatus } from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { FloatingLoading } from './loading';
import { noteOrigin } from './trail';

export type LinkProps = ComponentProps<typeof NextLink> & { href: string };

function Pending(): ReactNode {
  return useLinkStatus().pending && <FloatingLoading />;
}

/** Never prefetches: every page is rendered on demand, so a list would cost fifteen renders. */
export function Link({ children, ...props }: LinkProps): ReactNode {
  return (
    <NextLink prefetch={false} onNavigate={() => noteOrigin(props.href)} {...props}>
      {children}
      <Pending />
    </NextLink>
  );
}
