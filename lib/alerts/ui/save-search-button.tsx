'use client';

import { BellPlus, Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi } from '@/lib/ui/api';
import { Button, ButtonLink } from '@/lib/ui/button';
import { currentHref, rememberErrand } from '@/lib/ui/errand';
import { FailurePopup } from '@/lib/ui/failure';
import { Link } from '@/lib/ui/link';
import { useSubmission } from '@/lib/ui/use-submission';
import styles from './save-search-button.module.css';

interface SaveSearchButtonProps {
  /** The list's query string. */
  query: string;
  isMember: boolean;
}

export function SaveSearchButton({ query, isMember }: SaveSearchButtonProps): ReactNode {
  const t = useTranslations('alerts.save');
  const { failure, setFailure, send } = useSubmission();
  const [savedQuery, setSavedQuery] = useState<string>();
  const isSaved = savedQuery === query;

  if (!isMember) {
    return (
      <ButtonLink
        variant="secondary"
        small
        href={paths.login}
        title={t('logIn')}
        onClick={() => rememberErrand({ kind: 'search', href: currentHref() })}
      >
        <BellPlus size={16} />
        {t('action')}
      </ButtonLink>
    );
  }

  async function save(): Promise<void> {
    await callApi('POST', '/api/searches', { body: { query } });
    setSavedQuery(query);
  }

  // Never disabled: that would drop the keyboard's focus, and saving twice is harmless.
  return (
    <div className={styles.save}>
      <Button variant="secondary" small onClick={() => void send(save)}>
        {isSaved ? <Check size={16} /> : <BellPlus size={16} />}
        <span aria-live="polite">{t(isSaved ? 'saved' : 'action')}</span>
      </Button>
      {isSaved && <Link href={paths.alerts}>{t('seeAlerts')}</Link>}
      <FailurePopup failure={failure} onClose={() => setFailure(null)} />
    </div>
  );
}
