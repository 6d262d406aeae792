import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import { popularShelves, stockedShelvesOf } from '@/lib/landing/server/related';
import { ShelfLinks } from '@/lib/landing/ui/shelf-links';
import { paths } from '@/lib/shared/paths';
import { Section } from '@/lib/ui/page';
import { dependsOn } from '@/lib/web/shared-copy';
import { getWording } from './wording';

const MOST_FOR_AN_ADVERT = 6;

/** The home page's links to the fullest shelves. */
export async function PopularShelves(): Promise<ReactNode> {
  const [t, locale, { linkTo }, shelves] = await Promise.all([
    getTranslations('landing'),
    getLocale(),
    getWording(),
    popularShelves(),
    dependsOn('shelves'),
  ]);
  if (shelves.length === 0) return null;
  const directory = { href: paths.shelves[locale], label: t('directory.all') };
  return (
    <Section title={t('popular')}>
      <ShelfLinks links={[...shelves.map((shelf) => linkTo(shelf, 'both')), directory]} />
    </Section>
  );
}

/** An advert's links to the stocked shelves of its kind. */
export async function AdvertShelves({ advert }: { advert: Advert }): Promise<ReactNode> {
  const [t, { linkTo }, shelves] = await Promise.all([
    getTranslations('landing'),
    getWording(),
    stockedShelvesOf(advert),
  ]);
  if (shelves.length === 0) return null;
  return (
    <Section title={t('ofAdvert')}>
      <ShelfLinks
        links={shelves.slice(0, MOST_FOR_AN_ADVERT).map((shelf) => linkTo(shelf, 'both'))}
      />
    </Section>
  );
}
