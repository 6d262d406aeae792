import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { BreadcrumbList } from 'schema-dts';
import { Breadcrumbs } from '@/lib/landing/ui/breadcrumbs';
import { absoluteUrl } from '@/lib/platform/settings';
import type { Shelf } from '@/lib/search/shelf';
import { paths } from '@/lib/shared/paths';
import { StructuredData } from '@/lib/web/structured-data';
import { getWording } from './wording';

/** A shelf's breadcrumbs, as links and as JSON-LD. */
export async function Trail({ shelves }: { shelves: Shelf[] }): Promise<ReactNode> {
  const [t, locale, { linkTo }] = await Promise.all([
    getTranslations('landing'),
    getLocale(),
    getWording(),
  ]);
  const links = [
    { href: paths.shelves[locale], label: t('directory.crumb') },
    ...shelves.map((shelf) => linkTo(shelf, shelf.placeId ? 'place' : 'kind')),
  ];
  return (
    <>
      <Breadcrumbs links={links} />
      <StructuredData<BreadcrumbList>
        data={{
          '@context': 'https://schema.org',
          '@type': 'BreadcrumbList',
          itemListElement: links.map(({ href, label }, at) => ({
            '@type': 'ListItem',
            position: at + 1,
            name: label,
            item: absoluteUrl(href),
          })),
        }}
      />
    </>
  );
}
