'use client';

import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useState, useTransition, type ReactNode } from 'react';
import type { MessageKey } from '@/lib/shared/messages';
import { withQuery } from '@/lib/shared/paths';
import { truncate } from '@/lib/shared/text';
import { Button } from '@/lib/ui/button';
import { useFailure } from '@/lib/ui/failure';
import { FloatingLoading } from '@/lib/ui/loading';
import { scrollToList } from './scroll-to-list';
import styles from './search-bar.module.css';
import { checkFilters, checkSearch } from './search-rules';

const SCROLL_DELAY_MS = 300;

interface QueryFormProps {
  /** A search follows the bar's rules and is cleared. Filters narrow the list and stay filled. */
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

function asWords(query: URLSearchParams): URLSearchParams {
  return new URLSearchParams(
    [...query].map(([name, value]) => [name === 'name' ? 'q' : name, value]),
  );
}

/** A GET form that works without scripts. With them it is checked, and its address is tidy. */
export function QueryForm({ kind, action, className, children }: QueryFormProps): ReactNode {
  const translate = useTranslations() as (key: MessageKey) => string;
  const t = useTranslations('browse.search');
  const locale = useLocale();
  const router = useRouter();
  const { failurePopup, setFailure } = useFailure();
  const [isLoading, startLoading] = useTransition();
  // Text that the bar refused as a name, offered as a search of whole adverts.
  const [offer, setOffer] = useState<URLSearchParams>();
  const isSearch = kind === 'search';

  function submit(form: HTMLFormElement): void {
    const query = filledFields(form);
    if (!query.has('near')) query.delete('radiusKm');
    // A new name takes the place of the words that were searched for before.
    if (isSearch && query.has('name')) query.delete('q');
    const broken = (isSearch ? checkSearch : checkFilters)(query, locale);
    setFailure(broken ? { code: broken.code, message: translate(broken.key) } : null);
    setOffer(broken?.code === 'INVALID_NAME' ? asWords(query) : undefined);
    if (!broken) go(form, query);
  }

  function go(form: HTMLFormElement | null, query: URLSearchParams): void {
    setFailure(null);
    setOffer(undefined);
    startLoading(() => router.push(withQuery(action, query), { scroll: false }));
    scrollToList(isSearch ? SCROLL_DELAY_MS : 0);
    if (isSearch) form?.reset();
    else form?.closest('details')?.removeAttribute('open');
  }

  return (
    <form
      role={isSearch ? 'search' : undefined}
      action={action}
      className={className}
      onChange={() => setOffer(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {children}
      {offer && (
        <Button
          variant="secondary"
          className={styles.offer}
          onClick={({ currentTarget }) => go(currentTarget.form, offer)}
        >
          {t('wholeAdvert', { words: truncate(offer.get('q') ?? '', 40) })}
        </Button>
      )}
      {isLoading && <FloatingLoading />}
      {failurePopup}
    </form>
  );
}
