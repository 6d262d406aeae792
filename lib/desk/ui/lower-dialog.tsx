import { useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { formatMoney } from '@/lib/shared/money';
import { truncate } from '@/lib/shared/text';
import { ConfirmDialog } from '@/lib/ui/dialog';
import { Field } from '@/lib/ui/field';
import { Form } from '@/lib/ui/form';
import type { BriefAdvert } from '../schema';
import { loweredCents, MAX_PERCENT_OFF } from '../terms';
import styles from './desk.module.css';

const MOST_SHOWN = 10;

interface LowerDialogProps {
  adverts: BriefAdvert[];
  onConfirm: (percent: number) => void;
  onClose: () => void;
}

/** Shows the new prices before any is saved. */
export function LowerDialog({ adverts, onConfirm, onClose }: LowerDialogProps): ReactNode {
  const t = useTranslations('desk.bulk');
  const locale = useLocale();
  const [typed, setTyped] = useState('10');
  const percent = Number(typed.replace('%', '').replace(',', '.'));
  const isValid = percent >= 1 && percent <= MAX_PERCENT_OFF;
  const confirm = (): void => void (isValid && onConfirm(percent));

  return (
    <ConfirmDialog
      title={t('lower')}
      text={t('lowerText')}
      confirmLabel={t('lower')}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Form onSubmit={confirm}>
        <Field
          label={t('percent')}
          value={typed}
          inputMode="decimal"
          error={isValid ? undefined : t('percentInvalid', { most: MAX_PERCENT_OFF })}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Form>
      <ul className={styles.prices}>
        {adverts.slice(0, MOST_SHOWN).map(({ _id, name, priceCents }) => (
          <li key={_id}>
            <span>{truncate(name, 24)}</span>
            <s>{formatMoney(priceCents, locale)}</s>
            <strong>
              {formatMoney(isValid ? loweredCents(priceCents, percent) : priceCents, locale)}
            </strong>
          </li>
        ))}
        {adverts.length > MOST_SHOWN && (
          <li>{t('andMore', { count: adverts.length - MOST_SHOWN })}</li>
        )}
      </ul>
    </ConfirmDialog>
  );
}
