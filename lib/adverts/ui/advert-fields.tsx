import { useTranslations } from 'next-intl';
import type { ChangeEvent, ReactNode } from 'react';
import { ADVERT_TYPES, TAGS } from '@/lib/shared/vocabulary';
import { Choice, Choices } from '@/lib/ui/choices';
import { Field, TextArea } from '@/lib/ui/field';
import styles from './advert-form.module.css';
import { isFree, type AdvertValues, type TextName, type ValueName } from './advert-values';
import { PriceGuide, Suggestion } from './suggestion';
import type { Advice } from './use-advice';

export interface FieldsProps {
  values: AdvertValues;
  errors: Partial<Record<string, string>>;
  suggested?: ValueName[];
  onChange: (changes: Partial<AdvertValues>) => void;
}

interface Binding {
  name: string;
  value: string;
  error?: string;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

/** The props that tie a control to one of the values. */
export function bind({ values, errors, onChange }: FieldsProps, name: TextName): Binding {
  return {
    name,
    value: values[name],
    error: errors[name],
    onChange: ({ currentTarget }) => onChange({ [name]: currentTarget.value }),
  };
}

/** What every advert must have. */
export function AdvertFields(props: FieldsProps & { guide: Advice['price'] }): ReactNode {
  const { values, errors, suggested, guide, onChange } = props;
  const t = useTranslations('adverts');
  const common = useTranslations('common');
  const areTagsSuggested = suggested?.includes('tags');

  /** A tick beside a suggestion corrects it. */
  function chooseTags(tags: string[]): void {
    const added = tags.filter((tag) => !values.tags.includes(tag));
    onChange({ tags: areTagsSuggested && added.length > 0 ? added : tags });
  }

  return (
    <>
      <Field {...bind(props, 'name')} label={t('form.name')} required autoComplete="off" />
      <TextArea {...bind(props, 'description')} label={t('form.description')} required rows={5} />
      <div className={styles.deal}>
        <div className={styles.price}>
          <Field
            {...bind(props, 'price')}
            {...(isFree(values) && { value: '', disabled: true })}
            label={t('form.price')}
            required
            inputMode="decimal"
            autoComplete="off"
          />
          {values.type === 'sell' && (
            <Choice
              name="free"
              value="true"
              label={t('form.free')}
              checked={!!values.free}
              onChange={({ currentTarget }) =>
                onChange({ free: currentTarget.checked ? 'true' : '' })
              }
            />
          )}
          <p aria-live="polite" className={styles.guide}>
            {guide && !isFree(values) && <PriceGuide guide={guide} />}
          </p>
        </div>
        <Choices
          type="radio"
          name="type"
          label={t('form.type')}
          values={[values.type]}
          onChange={([type]) => onChange({ type })}
          error={errors.type}
          options={ADVERT_TYPES.map((value) => ({ value, label: t(`form.${value}`) }))}
        />
      </div>
      <Choices
        type="checkbox"
        name="tags"
        className={styles.tags}
        label={t('facts.categories')}
        values={values.tags}
        onChange={chooseTags}
        hint={areTagsSuggested && <Suggestion>{t('suggested.category')}</Suggestion>}
        error={errors.tags}
        options={TAGS.map((value) => ({ value, label: common(`tags.${value}`) }))}
      />
    </>
  );
}
