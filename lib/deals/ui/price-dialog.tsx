import { useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { Locale } from '@/lib/shared/locales';
import { formatPrice, readPrice } from '@/lib/shared/money';
import { Choices } from '@/lib/ui/choices';
import { Field } from '@/lib/ui/field';
import { useSubmission } from '@/lib/ui/use-submission';
import { FormDialog } from './form-dialog';

interface PriceDialogProps {
  title: string;
  submitLabel: string;
  /** The first is chosen to begin with. None means that the things are free. */
  suggested: number[];
  onSend: (euros: number) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

function asTyped(euros: number, locale: Locale): string {
  const digits = Number.isInteger(euros) ? String(euros) : euros.toFixed(2);
  return locale === 'es' ? digits.replace('.', ',') : digits;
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
  const [typed, setTyped] = useState(asTyped(suggested[0] ?? 0, locale));

  function submit(): Promise<void> | void {
    const reading = readPrice(typed, locale);
    if ('problem' in reading) return submission.reject([{ field: 'price', key: reading.problem }]);
    return submission.send(() => onSend(reading.cents / 100));
  }

  function choose([price = '']: string[]): void {
    setTyped(price);
    submission.mend('price');
  }

  const options = suggested.map((euros) => ({
    value: asTyped(euros, locale),
    label: formatPrice(euros, locale),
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
