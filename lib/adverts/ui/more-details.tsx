import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { PlaceField } from '@/lib/places/ui/place-field';
import { CONDITIONS } from '@/lib/shared/vocabulary';
import { Field, Select } from '@/lib/ui/field';
import { UnitChoices } from '@/lib/ui/unit-choices';
import { bind, type FieldsProps } from './advert-fields';
import styles from './advert-form.module.css';
import { DETAILS, MEASURES } from './advert-values';
import { Suggestion } from './suggestion';

/** The optional facts, folded away so that the form stays short. */
export function MoreDetails(props: FieldsProps): ReactNode {
  const { values, errors, suggested = [], onChange } = props;
  const t = useTranslations('adverts');
  const common = useTranslations('common');
  // Not for the town: a remembered one arrives after the page, and would move the button.
  const [startsOpen] = useState(DETAILS.some((name) => values[name]));
  const measures = MEASURES.filter((name) => suggested.includes(name)).map((name) =>
    t(`suggested.${name}`, { cm: values[name].replace(' cm', '') }),
  );
  const condition = CONDITIONS.find((known) => known === values.condition);
  const read = [
    ...measures,
    ...(condition && suggested.includes('condition') ? [common(`conditions.${condition}`)] : []),
  ];

  return (
    <details className={styles.more} open={startsOpen}>
      <summary>
        {t('form.more')} <span>{values.place ? `(${values.place.name})` : t('form.moreHint')}</span>
        {read.length > 0 && (
          <Suggestion>{t('suggested.details', { details: read.join(' · ') })}</Suggestion>
        )}
      </summary>
      <div className={styles.details}>
        <Select {...bind(props, 'condition')} label={t('facts.condition')}>
          <option value="">{t('form.notSaid')}</option>
          {CONDITIONS.map((value) => (
            <option key={value} value={value}>
              {common(`conditions.${value}`)}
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
