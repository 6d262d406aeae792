import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { rebuildStaleListings } from '@/lib/search/server/stale';
import { toListable } from './listing';
import { Adverts, LISTED } from './model';

/** Rebuilds one batch of search listings with the current glossary. False when none is stale. */
export async function rekeyAdverts(): Promise<boolean> {
  const hasRebuilt = await rebuildStaleListings(async (ids) =>
    (await Adverts.find({ _id: { $in: ids }, ...LISTED }).lean()).map(toListable),
  );
  if (hasRebuilt) await outdatePages('lists');
  return hasRebuilt;
}
