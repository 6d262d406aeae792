import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { PlaceField } from '@/lib/places/ui/place-field';
import { CONDITIONS } from '@/lib/shared/vocabulary';
import { Field, Select } from '@/lib/ui/field';
import styles from './advert-form.module.css';
import type { Draft } from './draft';

const MEASURES = ['widthCm', 'depthCm', 'heightCm'] as const;
export const DETAIL_FIELDS = ['condition', ...MEASURES, 'comesApart', 'placeId'] as const;

interface MoreDetailsProps {
  draft: Draft;
  errors: Partial<Record<string, string>>;
  onPlace: (place: Draft['place']) => void;
}

/** The optional facts, folded away so that the form stays short. */
export function MoreDetails({ draft, errors, onPlace }: MoreDetailsProps): ReactNode {
  const t = useTranslations('adverts');
  const common = useTranslations('common');
  const [startsOpen] = useState(
    !!draft.place || DETAIL_FIELDS.some((name) => draft.fields[name]?.[0]),
  );
  const valueOf = (name: string): { name: string; defaultValue?: string; error?: string } => ({
    name,
    defaultValue: draft.fields[name]?.[0],
    error: errors[name],
  });

  return (
    <details className={styles.more} open={startsOpen}>
      <summary>
        {t('form.more')} <span>{t('form.moreHint')}</span>
      </summary>
      <div className={styles.details}>
        <Select {...valueOf('condition')} label={t('facts.condition')}>
          <option value="">{t('form.notSaid')}</option>
          {CONDITIONS.map((condition) => (
            <option key={condition} value={condition}>
              {common(`conditions.${condition}`)}
            </option>
          ))}
        </Select>
        <div className={styles.measures}>
          {MEASURES.map((name) => (
            <Field
              key={name}
              {...valueOf(name)}
              label={t(`form.${name}`)}
              inputMode="decimal"
              autoComplete="off"
            />
          ))}
        </div>
        <Select {...valueOf('comesApart')} label={t('facts.comesApart')}>
          <option value="">{t('form.notSaid')}</option>
          <option value="true">{t('facts.yes')}</option>
          <option value="false">{t('facts.no')}</option>
        </Select>
        <PlaceField
          name="placeId"
          label={t('facts.town')}
          hint={t('form.townHint')}
          defaultPlace={draft.place}
          error={errors.placeId}
          onChange={onPlace}
        />
      </div>
    </details>
  );
}
