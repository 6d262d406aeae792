import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { callApi, type ApiError } from '@/lib/ui/api';
import type { ImportSummary } from '../schema';
import styles from './forms.module.css';

const ASK_EVERY_MS = 1000;

/** Follows a running import, and shows the page again when it has ended. */
export function Progress({ summary }: { summary: ImportSummary }): ReactNode {
  const t = useTranslations('imports.next');
  const router = useRouter();
  const [{ counts, pending }, setLatest] = useState(summary);
  const [isOffline, setOffline] = useState(false);
  const total = counts.create + counts.update;

  useEffect(() => {
    const leaving = new AbortController();
    const request = { params: { id: summary._id }, query: { rows: false }, signal: leaving.signal };
    let timer = setTimeout(() => void ask(), ASK_EVERY_MS);
    async function ask(): Promise<void> {
      try {
        const latest = await callApi('GET', '/api/imports/{id}', request);
        setLatest(latest);
        setOffline(false);
        if (latest.state === 'done') return router.refresh();
      } catch (error) {
        if ([401, 404].includes((error as ApiError).status)) return router.refresh();
        setOffline(true);
      }
      if (!leaving.signal.aborted) timer = setTimeout(() => void ask(), ASK_EVERY_MS);
    }
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [summary._id, router]);

  return (
    <>
      <label className={styles.following}>
        <strong>{t('progress', { done: total - pending, total })}</strong>
        <progress className={styles.progress} value={total - pending} max={total || 1} />
      </label>
      <p role="status">{t(isOffline ? 'offline' : 'goesOn')}</p>
    </>
  );
}
