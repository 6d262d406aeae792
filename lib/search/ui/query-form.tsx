'use client';

import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useTransition, type ReactNode } from 'react';
import type { MessageKey } from '@/lib/shared/messages';
import { withQuery } from '@/lib/shared/paths';
import { FailurePopup, useFailure } from '@/lib/ui/failure';
import { FloatingLoading } from '@/lib/ui/loading';
import { scrollToList } from './scroll-to-list';
import { checkSearch, settlePrices } from './search-rules';

const SCROLL_DELAY_MS = 300;

interface QueryFormProps {
  /** A search follows the bar's rules and starts afresh. Filters narrow the list and stay filled. */
  kind: 'search' | 'filters';
  action: string;
  className?: string;
  children: ReactNode;
}

function filledFields(form: HTMLFormElement): URLSearchParams {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (typeof value === 'string' && value.trim()) query.append(name, value.trim());
  }
  return query;
}

/** A GET form that works without scripts. With them it is checked, and its address is tidy. */
export function QueryForm({ kind, action, className, children }: QueryFormProps): ReactNode {
  const translate = useTranslations() as (key: MessageKey) => string;
  const locale = useLocale();
  const router = useRouter();
  const [failure, setFailure] = useFailure();
  const [isLoading, startLoading] = useTransition();
  const isSearch = kind === 'search';

  function submit(form: HTMLFormElement): void {
    const query = filledFields(form);
    if (!query.has('near')) query.delete('radiusKm');
    const broken = (isSearch ? checkSearch : settlePrices)(query, locale);
    setFailure(broken ? { code: broken.code, message: translate(broken.key) } : null);
    if (broken) return;

    startLoading(() => router.push(withQuery(action, query), { scroll: false }));
    scrollToList(isSearch ? SCROLL_DELAY_MS : 0);
    if (isSearch) form.reset();
    else form.closest('details')?.removeAttribute('open');
  }

  return (
    <form
      role={isSearch ? 'search' : undefined}
      action={action}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {children}
      {isLoading && <FloatingLoading />}
      <FailurePopup failure={failure} onClose={() => setFailure(null)} />
    </form>
  );
}
