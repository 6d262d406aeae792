'use client';

import { SlidersHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PlaceField } from '@/lib/places/ui/place-field';
import { ADVERT_TYPES, CONDITIONS } from '@/lib/shared/vocabulary';
import { Button, buttonClass } from '@/lib/ui/button';
import { Choice, Choices } from '@/lib/ui/choices';
import { Field, Select } from '@/lib/ui/field';
import { DEFAULT_RADIUS_KM } from '../filters';
import styles from './filter-panel.module.css';
import { QueryForm } from './query-form';
import { useKeptPanel } from './use-kept-panel';

const RADII_KM = [5, 10, DEFAULT_RADIUS_KM, 50, 100, 200];

interface FilterPanelProps {
  action: string;
  /** The filters that are on, and as typed any that were refused. */
  query: string;
  errors: Partial<Record<string, string>>;
  place?: { id: string; name: string };
}

/** Needs the `browse.filters` and `browse.sorts` messages. */
export function FilterPanel({ action, query, errors, place }: FilterPanelProps): ReactNode {
  const t = useTranslations('browse');
  const common = useTranslations('common');
  const kept = useKeptPanel(query, place);
  const { values } = kept;
  const radius = Number(values.get('radiusKm')) || DEFAULT_RADIUS_KM;

  const valueOf = (name: string): { name: string; defaultValue: string; error?: string } => ({
    name,
    defaultValue: values.get(name) ?? '',
    error: errors[name],
  });
  const numberField = (
    name: 'priceMin' | 'priceMax' | 'maxWidth' | 'maxDepth' | 'maxHeight',
  ): ReactNode => (
    <Field {...valueOf(name)} label={t(`filters.${name}`)} inputMode="decimal" autoComplete="off" />
  );

  return (
    <details
      className={styles.panel}
      open={kept.isOpen || Object.keys(errors).length > 0}
      onToggle={({ currentTarget }) => kept.keepOpen(currentTarget.open)}
      onChange={({ target }) => kept.keepField(target as EventTarget as HTMLInputElement)}
      // The form closes the panel once it has accepted the filters.
      onSubmit={({ currentTarget }) => currentTarget.open || kept.forget()}
    >
      <summary className={buttonClass({ variant: 'secondary' }, styles.summary)}>
        <SlidersHorizontal size={18} />
        {t('filters.title')}
      </summary>
      <QueryForm key={`${query} ${values}`} kind="filters" action={action} className={styles.form}>
        {[...values]
          .filter(([name]) => name === 'name' || name === 'tag')
          .map(([name, value]) => (
            <input key={name + value} type="hidden" name={name} value={value} />
          ))}
        <div className={styles.row}>
          <Select {...valueOf('type')} label={t('filters.type')}>
            <option value="">{t('filters.anyType')}</option>
            {ADVERT_TYPES.map((type) => (
              <option key={type} value={type}>
                {common(`types.${type}`)}
              </option>
            ))}
          </Select>
          <Select {...valueOf('sort')} label={t('filters.sort')}>
            <option value="">{t('sorts.newest')}</option>
            <option value="price-asc">{t('sorts.price-asc')}</option>
            <option value="price-desc">{t('sorts.price-desc')}</option>
          </Select>
        </div>
        <div className={styles.row}>
          {numberField('priceMin')}
          {numberField('priceMax')}
        </div>
        <div className={styles.place}>
          <PlaceField
            name="near"
            label={t('filters.near')}
            defaultPlace={kept.place}
            onChange={kept.keepPlace}
            error={errors.near}
          />
          <Select name="radiusKm" label={t('filters.radius')} defaultValue={radius}>
            {[...new Set([...RADII_KM, radius])].map((km) => (
              <option key={km} value={km}>{`${km} km`}</option>
            ))}
          </Select>
        </div>
        <fieldset>
          <legend>{t('filters.fit')}</legend>
          <div className={styles.row}>
            {numberField('maxWidth')}
            {numberField('maxDepth')}
            {numberField('maxHeight')}
          </div>
        </fieldset>
        <Choices
          className={styles.conditions}
          type="checkbox"
          name="condition"
          label={t('filters.condition')}
          defaultValues={values.getAll('condition')}
          options={CONDITIONS.map((value) => ({ value, label: common(`conditions.${value}`) }))}
        />
        <div className={styles.last}>
          <Choice
            name="available"
            value="true"
            label={t('filters.available')}
            defaultChecked={values.has('available')}
          />
          <Button type="submit">{t('filters.apply')}</Button>
        </div>
      </QueryForm>
    </details>
  );
}
