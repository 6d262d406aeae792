import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';

export function Moment({ at }: { at: Date }): ReactNode {
  const text = useFormatter().dateTime(at, { dateStyle: 'medium', timeStyle: 'short' });
  return <time dateTime={at.toISOString()}>{text}</time>;
}
