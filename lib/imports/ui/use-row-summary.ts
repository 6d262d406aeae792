import { useLocale, useTranslations } from 'next-intl';
import { MEASURES } from '@/lib/adverts/ui/advert-values';
import { formatPriceOrFree, toCents } from '@/lib/shared/money';
import type { ImportRow } from '../schema';
import { FIELDS, type Field } from '../terms';

/** What was understood of a new advert, or what changes in a known one. */
export function useRowSummary(): (row: ImportRow) => string[] {
  const t = useTranslations();
  const locale = useLocale();
  const labelOf = (field: Field): string =>
    t(`imports.fields.${field}`).replace(' (cm)', '').toLowerCase();

  function changeOf(field: Field, { was, status }: ImportRow): string {
    const label = labelOf(field);
    if (field === 'name' && was)
      return t('imports.row.was', { label, old: t('imports.row.quoted', was) });
    if (field === 'price' && was)
      return t('imports.row.was', { label, old: formatPriceOrFree(toCents(was.price), locale) });
    if (field !== 'status' || !status) return label;
    return t('imports.row.becomes', { label, status: t(`adverts.status.${status}`).toLowerCase() });
  }

  function sizeOf(advert: ImportRow['advert']): string[] {
    const given = MEASURES.flatMap((field) => {
      const cm = advert[field];
      return cm ? { field, cm: t('imports.row.cm', { cm }) } : [];
    });
    return given.length === MEASURES.length
      ? [`${given.map(({ cm }) => cm).join(' × ')} cm`]
      : given.map(({ field, cm }) => `${labelOf(field)} ${cm} cm`);
  }

  return (row) => {
    const { action, advert, changes, photoCount } = row;
    if (action === 'update') {
      const changed = FIELDS.filter((field) =>
        changes.includes(field === 'town' ? 'placeId' : field),
      );
      const fields = changed.map((field) => changeOf(field, row)).join(', ');
      return [t('imports.row.changes', { fields })];
    }
    if (action !== 'create') return [];
    return [
      advert.type === 'buy' && t('common.types.buy'),
      ...(advert.tags ?? []).map((tag) => t(`common.tags.${tag}`)),
      advert.condition && t(`common.conditions.${advert.condition}`),
      ...sizeOf(advert),
      advert.place?.name,
      photoCount > 0 && t('imports.row.photos', { count: photoCount }),
    ].filter((fact) => typeof fact === 'string');
  };
}
