import { inspectAdverts, type InspectedAdvert } from '@/lib/adverts/server/for-operator';
import { searchAdverts } from '@/lib/adverts/server/queries';
import { containing } from '@/lib/platform/containing';
import { advertsDecidedOn } from '@/lib/safety/server/for-operator';
import { filtersQuery } from '@/lib/search/schema';
import { searchMembers } from '@/lib/users/server/for-operator';
import { findUsers, type Account } from '@/lib/users/server/queries';

export const MOST_FOUND = 20;

// The longest that an email address can be.
const LONGEST = 254;
const ID = /\b[\da-f]{24}\b/i;

interface Found {
  members: Account[];
  adverts: InspectedAdvert[];
}

async function advertsNamed(name: string): Promise<InspectedAdvert[]> {
  const filters = filtersQuery.safeParse({ name }).data;
  const [listed, decided] = await Promise.all([
    filters && searchAdverts(filters, { page: 1, limit: MOST_FOUND }),
    advertsDecidedOn(containing(name)),
  ]);
  const ids = [...decided, ...(listed?.results.map(({ _id }) => _id) ?? [])];
  return inspectAdverts([...new Set(ids)].slice(0, MOST_FOUND));
}

/** Takes a name, an address, an id, or the link to an advert. */
export async function findAnything(text: string): Promise<Found> {
  const typed = [...text].slice(0, LONGEST).join('');
  const id = ID.exec(typed)?.[0];
  const [members, adverts] = await Promise.all([
    id ? findUsers([id]) : searchMembers(typed, MOST_FOUND),
    id ? inspectAdverts([id]) : advertsNamed(typed),
  ]);
  return { members, adverts };
}
