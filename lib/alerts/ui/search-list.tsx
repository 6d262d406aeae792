'use client';

import { Search, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { callApi, unlessGone } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { Link } from '@/lib/ui/link';
import { useSubmission } from '@/lib/ui/use-submission';
import type { SavedSearch } from '../schema';
import styles from './search-list.module.css';

export function SearchList({
  searches,
}: {
  searches: (SavedSearch & { label: string })[];
}): ReactNode {
  const t = useTranslations('alerts.searches');
  const { failurePopup, send } = useSubmission();
  const [deleted, setDeleted] = useState<string[]>([]);
  const region = useRef<HTMLDivElement>(null);
  const kept = searches.filter(({ _id }) => !deleted.includes(_id));

  async function remove(id: string): Promise<void> {
    await callApi('DELETE', '/api/searches/{id}', { params: { id } }).catch(unlessGone);
    setDeleted((ids) => [...ids, id]);
    // The pressed button is about to go, and the focus would go with it.
    region.current?.focus({ preventScroll: true });
  }

  return (
    <div ref={region} tabIndex={-1}>
      <ul className={styles.list}>
        {kept.map(({ _id, query, label }) => (
          <li key={_id} className={styles.search}>
            <Link href={`${paths.adverts}?${query}`}>
              <Search size={18} />
              <span>{label}</span>
            </Link>
            <Button
              variant="quiet"
              aria-label={t('delete', { search: label })}
              onClick={() => void send(() => remove(_id))}
            >
              <Trash2 size={18} />
            </Button>
          </li>
        ))}
      </ul>
      <p className={styles.status} role="status">
        {deleted.length > 0 && <span key={deleted.length}>{t('deleted')}</span>}
      </p>
      {failurePopup}
    </div>
  );
}
