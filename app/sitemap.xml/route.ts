import { listSitemapStarts } from '@/lib/adverts/server/sitemap';
import { countShelfSitemaps } from '@/lib/landing/server/sitemap';
import { sitemapResponse } from '../sitemaps/xml';

export const dynamic = 'force-dynamic';

/** A sitemap may only list addresses below its own folder, so all are named at the root. */
export async function GET(): Promise<Response> {
  const [starts, ofShelves] = await Promise.all([listSitemapStarts(), countShelfSitemaps()]);
  const names = [...starts, ...Array.from({ length: ofShelves }, (_, at) => `shelves-${at + 1}`)];
  return sitemapResponse(
    'sitemapindex',
    names.map((name) => ({ path: `/sitemap-${name}.xml` })),
  );
}
