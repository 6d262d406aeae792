import type { Shelf } from '@/lib/search/shelf';
import { StockedShelves } from './model';

const SHELVES_PER_SITEMAP = 2500;

/** There is always a first, which also lists the directory. */
export async function countShelfSitemaps(): Promise<number> {
  return Math.ceil((await StockedShelves.estimatedDocumentCount()) / SHELVES_PER_SITEMAP) || 1;
}

/** The shelves of one sitemap, counting from 1. */
export function listShelfSitemap(number: number): Promise<Shelf[]> {
  return StockedShelves.find({}, { kind: 1, placeId: 1 })
    .sort({ _id: 1 })
    .skip((number - 1) * SHELVES_PER_SITEMAP)
    .limit(SHELVES_PER_SITEMAP)
    .lean();
}
