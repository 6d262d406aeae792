import { listSitemapStarts } from '@/lib/adverts/server/sitemap';
import { sitemapResponse } from '../sitemaps/xml';

export const dynamic = 'force-dynamic';

export async function GET(): Promise<Response> {
  const starts = await listSitemapStarts();
  return sitemapResponse(
    'sitemapindex',
    starts.map((start) => ({ path: `/sitemaps/${start}.xml` })),
  );
}
