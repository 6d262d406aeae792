import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import { Field } from '@/lib/ui/field';
import { QueryForm } from './query-form';
import styles from './search-bar.module.css';

export function SearchBar(): ReactNode {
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
      <Button type="submit">{t('submit')}</Button>
    </QueryForm>
  );
}
