import { FIRST_SITEMAP, listSitemap } from '@/lib/adverts/server/sitemap';
import { paths } from '@/lib/shared/paths';
import { dependsOn } from '@/lib/web/shared-copy';
import { sitemapResponse } from '../xml';

const FIXED_PAGES = [paths.home, paths.about, paths.contact, paths.safety, paths.privacy];

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ file: string }> },
): Promise<Response> {
  await dependsOn('lists');
  const start = (await params).file.replace(/\.xml$/, '');
  const adverts = await listSitemap(start);
  if (!adverts) return new Response('There is no such sitemap.', { status: 404 });
  return sitemapResponse('urlset', [
    ...(start === FIRST_SITEMAP ? FIXED_PAGES.map((path) => ({ path })) : []),
    ...adverts.map((advert) => ({ path: paths.advert(advert), updatedAt: advert.updatedAt })),
  ]);
}
