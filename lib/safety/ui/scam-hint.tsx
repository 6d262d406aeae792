import { ShieldAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import { scamPatternOf, type ScamPattern } from '../scam-patterns';
import styles from './scam-hint.module.css';

/** Goes before a received message's preview, which has no room for the explanation. */
export function ScamWarning({ text }: { text: string }): ReactNode {
  const t = useTranslations('safety.hints');
  if (!scamPatternOf(text)) return null;
  return (
    <span className={styles.warning}>
      <ShieldAlert size={14} aria-hidden />
      {t('short')}
    </span>
  );
}

/** Goes under what another member wrote. In the browser it needs the `safety.hints` messages. */
export function ScamHint({ pattern }: { pattern: ScamPattern | undefined }): ReactNode {
  const t = useTranslations('safety.hints');
  if (!pattern) return null;
  return (
    <p role="note" className={styles.hint}>
      <ShieldAlert size={16} aria-hidden />
      <span>
        {t(pattern)} <Link href={paths.safety}>{t('more')}</Link>
      </span>
    </p>
  );
}
