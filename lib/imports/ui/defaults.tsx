import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PlaceField } from '@/lib/places/ui/place-field';
import { TAGS } from '@/lib/shared/vocabulary';
import { Select } from '@/lib/ui/field';
import type { ImportSummary } from '../schema';
import styles from './forms.module.css';

/** The fields `tags` and `placeId`, for rows that leave them out. */
export function Defaults({
  tags = [],
  place,
  placeError,
}: Partial<Pick<ImportSummary, 'tags' | 'place'>> & { placeError?: string }): ReactNode {
  const t = useTranslations();
  return (
    <div className={styles.pair}>
      <Select
        name="tags"
        label={t('imports.defaults.category')}
        hint={t('imports.defaults.categoryHint')}
        defaultValue={tags[0]}
      >
        <option value="">{t('imports.defaults.none')}</option>
        {TAGS.map((tag) => (
          <option key={tag} value={tag}>
            {t(`common.tags.${tag}`)}
          </option>
        ))}
      </Select>
      <PlaceField
        name="placeId"
        label={t('imports.defaults.town')}
        hint={t('imports.defaults.townHint')}
        defaultPlace={place}
        error={placeError}
      />
    </div>
  );
}
