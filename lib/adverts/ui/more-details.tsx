import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { PlaceField } from '@/lib/places/ui/place-field';
import { CONDITIONS } from '@/lib/shared/vocabulary';
import { Field, Select } from '@/lib/ui/field';
import { UnitChoices } from '@/lib/ui/unit-choices';
import { bind, type FieldsProps } from './advert-fields';
import styles from './advert-form.module.css';
import { DETAILS, MEASURES } from './advert-values';

/** The optional facts, folded away so that the form stays short. */
export function MoreDetails(props: FieldsProps): ReactNode {
  const { values, errors, onChange } = props;
  const t = useTranslations('adverts');
  const common = useTranslations('common');
  // Not for the town: a remembered one arrives after the page, and would move the button.
  const [startsOpen] = useState(DETAILS.some((name) => values[name]));

  return (
    <details className={styles.more} open={startsOpen}>
      <summary>
        {t('form.more')} <span>{values.place ? `(${values.place.name})` : t('form.moreHint')}</span>
      </summary>
      <div className={styles.details}>
        <Select {...bind(props, 'condition')} label={t('facts.condition')}>
          <option value="">{t('form.notSaid')}</option>
          {CONDITIONS.map((condition) => (
            <option key={condition} value={condition}>
              {common(`conditions.${condition}`)}
            </option>
          ))}
        </Select>
        <div className={styles.measures}>
          {MEASURES.map((name) => (
            <div key={name} className={styles.measure}>
              <Field
                {...bind(props, name)}
                label={t(`form.${name}`)}
                inputMode="decimal"
                autoComplete="off"
              />
              {errors[name] && (
                <UnitChoices
                  typed={values[name]}
                  onChoose={(measure) => onChange({ [name]: measure })}
                />
              )}
            </div>
          ))}
        </div>
        <Select {...bind(props, 'comesApart')} label={t('facts.comesApart')}>
          <option value="">{t('form.notSaid')}</option>
          <option value="true">{t('facts.yes')}</option>
          <option value="false">{t('facts.no')}</option>
        </Select>
        <PlaceField
          name="placeId"
          label={t('facts.town')}
          hint={t('form.townHint')}
          defaultPlace={values.place}
          error={errors.placeId}
          onChange={(place) => onChange({ place })}
        />
      </div>
    </details>
  );
}
