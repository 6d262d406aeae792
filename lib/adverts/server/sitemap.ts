import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import { Adverts, LISTED } from './model';

const ADVERTS_PER_PAGE = 5000;
// The most that a sitemap may hold, should a bulk load outrun the task.
const PROTOCOL_LIMIT = 50_000;
export const FIRST_SITEMAP = '0'.repeat(24);

/** The advert id at which each sitemap after the first starts. New adverts only touch the last. */
export const SitemapStarts = defineModel('sitemapstarts', new Schema<{ _id: Types.ObjectId }>({}));

export async function listSitemapStarts(): Promise<string[]> {
  const starts = await SitemapStarts.find().sort({ _id: 1 }).lean();
  return [FIRST_SITEMAP, ...starts.map(({ _id }) => _id.toString())];
}

/** Splits the last sitemap until it is no longer over its size. */
export async function extendSitemaps(
  stopping: AbortSignal,
  size = ADVERTS_PER_PAGE,
): Promise<void> {
  let start = (await listSitemapStarts()).at(-1);
  while (!stopping.aborted) {
    const next = await Adverts.findOne({ _id: { $gte: start } }, { _id: 1 })
      .sort({ _id: 1 })
      .skip(size)
      .lean();
    if (!next) return;
    await SitemapStarts.replaceOne({ _id: next._id }, {}, { upsert: true });
    start = next._id.toString();
  }
}

/** The adverts of the sitemap that begins at `start`, or null if none does. */
export async function listSitemap(
  start: string,
): Promise<{ _id: string; name: string; updatedAt: Date }[] | null> {
  const starts = await listSitemapStarts();
  const position = starts.indexOf(start);
  if (position < 0) return null;
  const end = starts[position + 1];
  const adverts = await Adverts.find(
    { _id: { $gte: start, ...(end && { $lt: end }) }, ...LISTED },
    { name: 1, updatedAt: 1 },
  )
    .sort({ _id: 1 })
    .limit(PROTOCOL_LIMIT)
    .lean();
  return adverts.map(({ _id, name, updatedAt }) => ({ _id: _id.toString(), name, updatedAt }));
}
