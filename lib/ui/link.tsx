import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

export type LinkProps = ComponentProps<typeof NextLink>;

/** Never prefetches: every page is rendered on demand, so a list would cost fifteen renders. */
export function Link(props: LinkProps): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
