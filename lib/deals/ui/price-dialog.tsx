import { useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { formatMoney, moneyAsTyped, readPrice } from '@/lib/shared/money';
import { Choices } from '@/lib/ui/choices';
import { Field } from '@/lib/ui/field';
import { Notice } from '@/lib/ui/notice';
import { useSubmission } from '@/lib/ui/use-submission';
import { farFrom } from '../prices';
import { FormDialog } from './form-dialog';

interface PriceDialogProps {
  title: string;
  submitLabel: string;
  /** The first is chosen to begin with. None means that the things are free. */
  suggested: number[];
  /** The prices asked and offered so far. One that is far from them all is questioned once. */
  onTheTable: number[];
  label?: string;
  onSend: (cents: number) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for a price, with the likely ones a tap away. */
export function PriceDialog({
  suggested,
  onTheTable,
  label,
  submitLabel,
  onSend,
  children,
  ...dialog
}: PriceDialogProps): ReactNode {
  const t = useTranslations('deals.offer');
  const locale = useLocale();
  const submission = useSubmission(['price']);
  const [typed, setTyped] = useState(moneyAsTyped(suggested[0] ?? 0, locale));
  const [doubt, setDoubt] = useState<{ typed: string; price: number; usual: number }>();
  const asked = doubt?.typed === typed ? doubt : undefined;

  function submit(): Promise<void> | void {
    const reading = readPrice(typed, locale);
    if ('problem' in reading) return submission.reject([{ field: 'price', key: reading.problem }]);
    const price = reading.cents;
    const usual = farFrom(price, onTheTable);
    if (usual && !asked) return setDoubt({ typed, price, usual });
    return submission.send(() => onSend(price));
  }

  function choose([price = '']: string[]): void {
    setTyped(price);
    submission.mend('price');
  }

  const options = suggested.map((cents) => ({
    value: moneyAsTyped(cents, locale),
    label: formatMoney(cents, locale),
  }));
  return (
    <FormDialog
      {...dialog}
      submitLabel={asked ? t('confirm', { price: formatMoney(asked.price, locale) }) : submitLabel}
      submission={submission}
      onSubmit={submit}
    >
      {children}
      {options.length > 1 && (
        <Choices
          type="radio"
          name="suggested"
          label={t('suggested')}
          options={options}
          values={[typed]}
          onChange={choose}
        />
      )}
      {options.length > 0 && (
        <Field
          name="price"
          label={label ?? t('price')}
          inputMode="decimal"
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          error={submission.errors.price}
        />
      )}
      {asked && (
        <Notice tone="error">
          {t('unusual', {
            price: formatMoney(asked.price, locale),
            usual: formatMoney(asked.usual, locale),
            direction: asked.price > asked.usual ? 'above' : 'below',
          })}
        </Notice>
      )}
    </FormDialog>
  );
}
