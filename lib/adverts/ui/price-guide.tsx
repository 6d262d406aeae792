import { useFormatter, useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { formatMoney, toCents } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import styles from './price-guide.module.css';
import type { Advice } from './use-advice';

type PriceAdvice = Pick<Advice, 'price' | 'mayBeWorthMore' | 'compared'>;

function Verdict({ price, mayBeWorthMore }: PriceAdvice): ReactNode {
  const t = useTranslations('adverts.priceGuide');
  const [locale, format] = [useLocale(), useFormatter()];
  if (mayBeWorthMore) {
    return t('worthMore', { merits: format.list(mayBeWorthMore.map((merit) => t(merit))) });
  }
  if (!price) return null;
  const [low, median, high] = [price.low, price.median, price.high].map((amount) =>
    formatMoney(toCents(amount), locale),
  ) as [string, string, string];
  const range = low === high ? median : t('range', { low, median, high });
  return t(price.basis, { count: price.count, range });
}

/** What similar pieces go for, and which they are. It takes no room while it has nothing to say. */
export function PriceGuide({ advice }: { advice: PriceAdvice }): ReactNode {
  const t = useTranslations('adverts.priceGuide');
  const locale = useLocale();

  return (
    <div className={styles.guide}>
      <p aria-live="polite">
        <Verdict {...advice} />
      </p>
      {advice.compared && (
        <details>
          <summary>{t('compared')}</summary>
          <p>{t('askingPrices')}</p>
          <ul className={styles.compared}>
            {advice.compared.map((advert) => (
              <li key={advert._id}>
                <a href={paths.advert(advert)} target="_blank" rel="noreferrer">
                  <span className={styles.photo}>
                    {advert.thumbnail && <img src={advert.thumbnail} alt="" loading="lazy" />}
                  </span>
                  <span className={styles.name}>{advert.name}</span>
                  <strong>{formatMoney(toCents(advert.price), locale)}</strong>
                </a>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
