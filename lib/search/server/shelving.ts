import { municipalityOf } from '@/lib/places/server/places';
import type { Tag } from '@/lib/shared/vocabulary';
import type { Shelf } from '../shelf';
import { broaderThan } from '../text/glossary';
import { meaningsOf } from '../text/kind';
import { subjectOf } from '../text/subject';

/**
 * The shelves that an advert belongs on, narrowest first. They go by what its name is about, and
 * not by its words as a search does: a table lamp is not among the tables.
 */
export function shelvesOf({ name, tags }: { name: string; tags: Tag[] }, townId = ''): Shelf[] {
  const [thing] = meaningsOf(subjectOf(name).thing, tags);
  if (!thing) return [];
  const town = municipalityOf(townId);
  const placeIds = town ? [town.id, town.provinceId, undefined] : [undefined];
  return [thing.id, ...broaderThan(thing.id)].flatMap((kind) =>
    placeIds.map((placeId) => ({ kind, placeId })),
  );
}
