import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import { Field } from '@/lib/ui/field';
import { toQuery, type Filters } from '../filters';
import { QueryForm } from './query-form';
import styles from './search-bar.module.css';

/** Carries over the filters in force that it has no field for. */
export function SearchBar({ filters }: { filters: Filters }): ReactNode {
  const carried = toQuery({
    ...filters,
    name: undefined,
    priceMin: undefined,
    priceMax: undefined,
  });
  const t = useTranslations('browse.searchBar');
  const price = { inputMode: 'decimal', autoComplete: 'off', placeholder: '€' } as const;
  return (
    <QueryForm kind="search" action={paths.home} className={styles.bar}>
      <Field
        name="name"
        type="search"
        label={t('name')}
        placeholder={t('example')}
        maxLength={200}
        className={styles.name}
      />
      <Field name="priceMin" label={t('priceMin')} {...price} />
      <Field name="priceMax" label={t('priceMax')} {...price} />
      {[...carried].map(([name, value]) => (
        <input key={name + value} type="hidden" name={name} value={value} />
      ))}
      <Button type="submit">{t('submit')}</Button>
    </QueryForm>
  );
}
