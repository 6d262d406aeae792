import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './form.module.css';
import { useHydrated } from './use-hydrated';

const WAS_SUBMITTED = ':user-valid';

/**
 * Notices a submit made before scripts have loaded, says that it is waiting, and repeats it once
 * they have. A submit makes every control of its form `:user-valid`, even one that nobody can touch.
 */
export function EarlySubmit(): ReactNode {
  const t = useTranslations('common');
  const witness = useRef<HTMLSelectElement>(null);

  useEffect(() => {
    const form = witness.current?.form;
    if (!CSS.supports(`selector(${WAS_SUBMITTED})`)) return;
    // After the form's other effects, which may fill it in.
    if (witness.current?.matches(WAS_SUBMITTED)) setTimeout(() => form?.requestSubmit());
  }, []);

  if (useHydrated()) return null;
  return (
    <>
      <select ref={witness} className={styles.witness} hidden />
      <p role="status" className={styles.waiting}>
        {t('sentOnceLoaded')}
      </p>
    </>
  );
}
