'use client';

import { X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { keepAsFavorite } from '@/lib/favorites/ui/use-favorite';
import { Button } from '@/lib/ui/button';
import { recallErrand, rememberErrand, type Errand } from '@/lib/ui/errand';
import { FailureNotice } from '@/lib/ui/failure';
import { useHydrated } from '@/lib/ui/use-hydrated';
import { useSubmission } from '@/lib/ui/use-submission';
import styles from './errand-offer.module.css';

/** A login always leads home. This offers, once, to go on with what it interrupted. */
export function ErrandOffer(): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const { busy, failure, setFailure, send } = useSubmission();
  const isHydrated = useHydrated();
  const errand = useMemo(() => (isHydrated ? recallErrand() : undefined), [isHydrated]);
  const [isClosed, setClosed] = useState(false);

  useEffect(() => errand && rememberErrand(null), [errand]);

  async function goOn(chosen: Errand): Promise<void> {
    if (chosen.kind === 'favorite') await keepAsFavorite(chosen.advertId);
    setClosed(true);
    router.push(chosen.href);
  }

  if (!errand || isClosed) return null;
  return (
    <div role="status" className={styles.offer}>
      <p>{t('shell.errand.question')}</p>
      <Button variant="quiet" small aria-label={t('common.close')} onClick={() => setClosed(true)}>
        <X size={18} />
      </Button>
      <FailureNotice failure={failure} onClose={() => setFailure(null)} />
      <Button busy={busy} onClick={() => void send(() => goOn(errand))}>
        {errand.kind === 'search'
          ? t('shell.errand.search')
          : t(`shell.errand.${errand.kind}`, { name: errand.name })}
      </Button>
    </div>
  );
}
