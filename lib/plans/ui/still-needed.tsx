import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { callApi } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { Section } from '@/lib/ui/page';
import { useSubmission } from '@/lib/ui/use-submission';
import type { Candidate } from '../schema';
import { CandidateList } from './candidate-list';
import { putItem } from './change-item';
import { needLabel, needsReplacing } from './pieces';
import styles from './plan.module.css';
import type { LivePlan } from './use-plan';
import { WatchButton } from './watch-button';

const SHOWN_FIRST = 2;

/** What is for sale for each unmet need, by its words. Asked again on a return to the tab. */
function useTurnedUp({ plan, alerts }: LivePlan): Map<string, Candidate[]> {
  const { _id: id, needs, items } = plan;
  const [found, setFound] = useState(new Map<string, Candidate[]>());
  const words = JSON.stringify(needs.map(({ q }) => q));
  // Votes and notes change nothing that could turn up, and these searches are costly.
  const terms = JSON.stringify([
    needs.map(({ missing, search }) => [missing, search]),
    items.map(({ advertId }) => advertId),
    [plan.budgetCents, plan.totalCents, alerts],
  ]);

  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const sought = JSON.parse(words) as string[];
    function ask(): void {
      if (document.hidden) return;
      callApi('GET', '/api/plans/{id}/turned-up', { params: { id }, signal }).then(
        ({ results }) =>
          setFound(
            new Map(results.map(({ need, candidates }) => [sought[need] ?? '', candidates])),
          ),
        (error) => signal.aborted || console.warn('What turned up could not be read.', error),
      );
    }
    ask();
    document.addEventListener('visibilitychange', ask, { signal });
    return () => asking.abort();
  }, [id, words, terms]);

  return found;
}

/** The needs that no piece meets, with what has turned up for them. Mount it while there are some. */
export function StillNeeded({ live }: { live: LivePlan }): ReactNode {
  const t = useTranslations('planning');
  const { busy, failurePopup, send } = useSubmission();
  const [unfolded, setUnfolded] = useState<string>();
  const { needs, items } = live.plan;
  const turnedUp = useTurnedUp(live);

  async function watch(query: string): Promise<void> {
    await callApi('POST', '/api/searches', { body: { query } });
    await live.reload();
  }

  return (
    <Section title={t('missing.title')}>
      <ul className={styles.group}>
        {needs.map(({ q, missing, search, searchSaved }, need) => {
          if (missing === 0) return null;
          const candidates = (turnedUp.get(q) ?? []).filter(
            ({ advert }) => !items.some(({ advertId }) => advertId === advert._id),
          );
          const gone = items.find((item) => item.need === need && needsReplacing(item));
          const shown = q === unfolded ? candidates : candidates.slice(0, SHOWN_FIRST);
          return (
            <li key={need} className={styles.panel}>
              <div className={styles.line}>
                <h3>{needLabel({ q, quantity: missing })}</h3>
                <WatchButton q={q} isSaved={searchSaved} onSave={() => watch(search)} />
              </div>
              {shown.length > 0 && (
                <>
                  <p className="small-print">{t('missing.turnedUp')}</p>
                  <CandidateList
                    candidates={shown}
                    action="add"
                    busy={busy}
                    onChoose={({ advert, quantity }) =>
                      void send(() =>
                        putItem(live, advert._id, { need, quantity, replaces: gone?.advertId }),
                      )
                    }
                  />
                </>
              )}
              {shown.length < candidates.length && (
                <Button variant="quiet" small onClick={() => setUnfolded(q)}>
                  {t('swap.more')}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {failurePopup}
    </Section>
  );
}
