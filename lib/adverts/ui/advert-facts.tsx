import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { REGIONAL_LOCALES, type Locale } from '@/lib/shared/locales';
import type { Advert } from '../schema';
import styles from './advert-facts.module.css';

function longDates(locale: Locale): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(REGIONAL_LOCALES[locale], {
    dateStyle: 'long',
    timeZone: 'Europe/Madrid',
  });
}

const DATES = { en: longDates('en'), es: longDates('es') };

export function AdvertFacts({ advert }: { advert: Advert }): ReactNode {
  const t = useTranslations('adverts.facts');
  const common = useTranslations('common');
  const locale = useLocale();
  const { condition, comesApart, createdAt } = advert;
  const measure = (cm: number | undefined): ReactNode => cm && t('centimetres', { cm });

  const facts: [string, ReactNode][] = [
    [t('categories'), advert.tags.map((tag) => common(`tags.${tag}`)).join(', ')],
    [t('condition'), condition && common(`conditions.${condition}`)],
    [t('width'), measure(advert.widthCm)],
    [t('depth'), measure(advert.depthCm)],
    [t('height'), measure(advert.heightCm)],
    [t('comesApart'), comesApart !== undefined && t(comesApart ? 'yes' : 'no')],
    [t('town'), advert.place?.name],
    [t('published'), DATES[locale].format(new Date(createdAt))],
  ];

  return (
    <dl className={styles.facts}>
      {facts.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
