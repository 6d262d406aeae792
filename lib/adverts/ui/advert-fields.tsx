import { useTranslations } from 'next-intl';
import type { ChangeEvent, ReactNode } from 'react';
import { ADVERT_TYPES, TAGS } from '@/lib/shared/vocabulary';
import { Choices } from '@/lib/ui/choices';
import { Field, TextArea } from '@/lib/ui/field';
import styles from './advert-form.module.css';
import type { AdvertValues, TextName } from './advert-values';

export interface FieldsProps {
  values: AdvertValues;
  errors: Partial<Record<string, string>>;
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
export function AdvertFields(props: FieldsProps): ReactNode {
  const { values, errors, onChange } = props;
  const t = useTranslations('adverts');
  const common = useTranslations('common');
  return (
    <>
      <Field {...bind(props, 'name')} label={t('form.name')} required autoComplete="off" />
      <TextArea {...bind(props, 'description')} label={t('form.description')} required rows={5} />
      <div className={styles.deal}>
        <Field
          {...bind(props, 'price')}
          label={t('form.price')}
          required
          inputMode="decimal"
          autoComplete="off"
        />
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
        onChange={(tags) => onChange({ tags })}
        error={errors.tags}
        options={TAGS.map((value) => ({ value, label: common(`tags.${value}`) }))}
      />
    </>
  );
}
