'use client';

import { NextIntlClientProvider, useLocale, useMessages } from 'next-intl';
import { useMemo, type ReactNode } from 'react';

type Namespaces = Record<string, Record<string, unknown>>;

/** Adds to the messages from above. A nested provider would replace them. */
export function ExtraMessages({
  messages,
  children,
}: {
  messages: Namespaces;
  children: ReactNode;
}): ReactNode {
  const locale = useLocale();
  const inherited: Namespaces = useMessages();
  const merged = useMemo(() => {
    const all = { ...inherited };
    for (const name in messages) all[name] = { ...all[name], ...messages[name] };
    return all;
  }, [inherited, messages]);

  return (
    <NextIntlClientProvider locale={locale} messages={merged}>
      {children}
    </NextIntlClientProvider>
  );
}
