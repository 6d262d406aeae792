import { useLocale, useTranslations } from 'next-intl';
import { formatPrice } from '@/lib/shared/money';
import { truncate } from '@/lib/shared/text';
import { DEFAULT_RADIUS_KM, type Filters } from '../filters';

export interface FilterLabel {
  label: string;
  /** The same filters with this one dropped. */
  without: Filters;
}

const MEASURES = ['maxWidth', 'maxDepth', 'maxHeight'] as const;

/** Words each filter that is on. */
export function useFilterLabels(): (filters: Filters, placeName?: string) => FilterLabel[] {
  const t = useTranslations();
  const locale = useLocale();

  return (filters, placeName) => {
    const labels: FilterLabel[] = [];
    const add = (label: string, change: Partial<Filters>): void =>
      void labels.push({ label, without: { ...filters, ...change } });

    if (filters.name)
      add(t('browse.chips.name', { name: truncate(filters.name, 40) }), { name: undefined });
    for (const tag of filters.tag) {
      add(t(`common.tags.${tag}`), { tag: filters.tag.filter((other) => other !== tag) });
    }
    for (const bound of ['priceMin', 'priceMax'] as const) {
      const cents = filters[bound];
      if (cents === undefined) continue;
      add(t(`browse.chips.${bound}`, { price: formatPrice(cents / 100, locale) }), {
        [bound]: undefined,
      });
    }
    if (filters.type) add(t(`common.types.${filters.type}`), { type: undefined });
    for (const condition of filters.condition) {
      add(t(`common.conditions.${condition}`), {
        condition: filters.condition.filter((other) => other !== condition),
      });
    }
    if (filters.available) add(t('browse.chips.available'), { available: undefined });
    if (filters.near) {
      const km = filters.radiusKm ?? DEFAULT_RADIUS_KM;
      add(t('browse.chips.near', { km, place: placeName ?? filters.near }), {
        near: undefined,
        radiusKm: undefined,
      });
    }
    for (const measure of MEASURES) {
      const cm = filters[measure];
      if (cm) add(t(`browse.chips.${measure}`, { cm }), { [measure]: undefined });
    }
    if (filters.sort && filters.sort !== 'newest')
      add(t(`browse.sorts.${filters.sort}`), { sort: undefined });
    return labels;
  };
}
