import { redirect } from 'next/navigation';
import { cache } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import { findAdvert } from '@/lib/adverts/server/queries';
import { paths } from '@/lib/shared/paths';

/** One lookup for both the page and its metadata. A missing advert ends at the 404 page. */
export const loadAdvert: (advertId: string) => Promise<Advert> = cache(
  async (advertId) => (await findAdvert(advertId)) ?? redirect(paths.notFound),
);
