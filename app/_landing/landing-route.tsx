import type { Metadata } from 'next';
import { permanentRedirect, redirect } from 'next/navigation';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { findShelf, shelfPaths } from '@/lib/landing/server/addresses';
import type { Shelf } from '@/lib/search/shelf';
import type { Locale } from '@/lib/shared/locales';
import { paths, withQuery } from '@/lib/shared/paths';
import { readQuery, type SearchParams } from '@/lib/web/page-query';
import { Directory, directoryMetadata } from './directory';
import { shelfMetadata, ShelfPage } from './shelf-page';

interface Props {
  params: Promise<{ shelf?: string[] }>;
  searchParams: SearchParams;
}

interface Route {
  metadata: (props: Props) => Promise<Metadata>;
  page: (props: Props) => Promise<ReactNode>;
}

/** The directory and the shelves, under the folder of one language. */
export function landingRoute(language: Locale): Route {
  /** `?lng=` may ask for the other language, whose page is at another address. */
  async function shelfAsked({ params, searchParams }: Props): Promise<Shelf | undefined> {
    const { shelf: segments = [] } = await params;
    const shelf = findShelf(segments, language);
    if (!shelf && segments.length > 0) redirect(paths.notFound);
    const address = shelfPaths(shelf)[await getLocale()];
    if (address !== [paths.shelves[language], ...segments].join('/')) {
      permanentRedirect(withQuery(address, await readQuery(searchParams)));
    }
    return shelf;
  }

  return {
    async metadata(props) {
      const shelf = await shelfAsked(props);
      return shelf ? shelfMetadata({ ...props, shelf }) : directoryMetadata();
    },
    async page(props) {
      const shelf = await shelfAsked(props);
      return shelf ? <ShelfPage shelf={shelf} searchParams={props.searchParams} /> : <Directory />;
    },
  };
}
