import { Sparkles } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { formatMoney, toCents } from '@/lib/shared/money';
import styles from './advert-form.module.css';
import type { Advice } from './use-advice';

/** Marks what the form filled in by itself. */
export function Suggestion({ children }: { children: ReactNode }): ReactNode {
  return (
    <mark className={styles.suggestion}>
      <Sparkles size={14} aria-hidden /> {children}
    </mark>
  );
}

export function PriceGuide({ guide }: { guide: NonNullable<Advice['price']> }): ReactNode {
  const t = useTranslations('adverts.suggested');
  const locale = useLocale();
  const [low, median, high] = [guide.low, guide.median, guide.high].map((euros) =>
    formatMoney(toCents(euros), locale),
  ) as [string, string, string];
  const range = low === high ? median : t('range', { low, median, high });
  return t(guide.basis, { count: guide.count, range });
}
