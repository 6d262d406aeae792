import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './stepper.module.css';

interface StepperProps {
  current: number;
  count: number;
  onShow: (index: number) => void;
}

/** Previous, next and "2 of 5", laid over a picture. It wraps round, so no button is ever dead. */
export function Stepper({ current, count, onShow }: StepperProps): ReactNode {
  const t = useTranslations('photos.gallery');
  if (count < 2) return null;
  return (
    <div className={styles.stepper}>
      <button
        type="button"
        aria-label={t('previous')}
        onClick={() => onShow((current + count - 1) % count)}
      >
        <ChevronLeft aria-hidden />
      </button>
      <p aria-live="polite">{t('position', { position: current + 1, count })}</p>
      <button type="button" aria-label={t('next')} onClick={() => onShow((current + 1) % count)}>
        <ChevronRight aria-hidden />
      </button>
    </div>
  );
}
