import { FIRST_SITEMAP, listSitemap, listSitemapStarts } from '@/lib/adverts/server/sitemap';
import { shelfPaths } from '@/lib/landing/server/addresses';
import { countShelfSitemaps, listShelfSitemap } from '@/lib/landing/server/sitemap';
import { paths } from '@/lib/shared/paths';
import { dependsOn } from '@/lib/web/shared-copy';
import { sitemapResponse, type Entry } from './xml';

export const dynamic = 'force-dynamic';

const FIXED_PAGES = [paths.home, paths.about, paths.contact, paths.safety, paths.privacy];

async function advertEntries(start: string): Promise<Entry[] | null> {
  await dependsOn('lists');
  const adverts = await listSitemap(start);
  if (!adverts) return null;
  return [
    ...(start === FIRST_SITEMAP ? FIXED_PAGES.map((path) => ({ path })) : []),
    ...adverts.map((advert) => ({ path: paths.advert(advert), updatedAt: advert.updatedAt })),
  ];
}

async function shelfEntries(number: number): Promise<Entry[] | null> {
  await dependsOn('shelves');
  if (number > (await countShelfSitemaps())) return null;
  const shelves = (await listShelfSitemap(number)).map(shelfPaths);
  return [...(number === 1 ? [paths.shelves] : []), ...shelves].flatMap((translations) =>
    Object.values(translations).map((path) => ({ path, translations })),
  );
}

/** A sitemap may only list addresses below its own folder, so all are named at the root. */
async function indexEntries(): Promise<Entry[]> {
  const [starts, ofShelves] = await Promise.all([listSitemapStarts(), countShelfSitemaps()]);
  const names = [...starts, ...Array.from({ length: ofShelves }, (_, at) => `shelves-${at + 1}`)];
  return names.map((name) => ({ path: `/sitemap-${name}.xml` }));
}

/** Also answers `/sitemap-{name}.xml`, through a rewrite in next.config.mjs. */
export async function GET({ url }: Request): Promise<Response> {
  const name = /^\/sitemap-(.+)\.xml$/.exec(new URL(url).pathname)?.[1];
  if (!name) return sitemapResponse('sitemapindex', await indexEntries());
  const ofShelves = /^shelves-([1-9]\d*)$/.exec(name)?.[1];
  const entries = await (ofShelves ? shelfEntries(Number(ofShelves)) : advertEntries(name));
  if (!entries) return new Response('There is no such sitemap.', { status: 404 });
  return sitemapResponse('urlset', entries);
}
