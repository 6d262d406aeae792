import { useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { formatMoney, moneyAsTyped, readPrice } from '@/lib/shared/money';
import { Choices } from '@/lib/ui/choices';
import { Field } from '@/lib/ui/field';
import { useSubmission } from '@/lib/ui/use-submission';
import { FormDialog } from './form-dialog';

interface PriceDialogProps {
  title: string;
  submitLabel: string;
  /** The first is chosen to begin with. None means that the things are free. */
  suggested: number[];
  onSend: (cents: number) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for a price, with the likely ones a tap away. */
export function PriceDialog({
  suggested,
  onSend,
  children,
  ...dialog
}: PriceDialogProps): ReactNode {
  const t = useTranslations('deals.offer');
  const locale = useLocale();
  const submission = useSubmission(['price']);
  const [typed, setTyped] = useState(moneyAsTyped(suggested[0] ?? 0, locale));

  function submit(): Promise<void> | void {
    const reading = readPrice(typed, locale);
    if ('problem' in reading) return submission.reject([{ field: 'price', key: reading.problem }]);
    return submission.send(() => onSend(reading.cents));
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
    <FormDialog {...dialog} submission={submission} onSubmit={submit}>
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
          label={t('price')}
          inputMode="decimal"
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          error={submission.errors.price}
        />
      )}
    </FormDialog>
  );
}
