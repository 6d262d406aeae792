import type { Advert } from '@/lib/adverts/schema';
import { findAdverts } from '@/lib/adverts/server/queries';
import { closingPrices } from '@/lib/deals/server/about-adverts';
import { findAdvertIds } from '@/lib/search/server/find';
import { subjectOf } from '@/lib/search/text/subject';
import { fromCents } from '@/lib/shared/money';
import { blurredQuartiles, exactQuartiles } from '../quartiles';
import type { PriceGuide } from '../schema';
import { kindsOf } from '../things';

const FEWEST = 5;
const NEWEST = { page: 1, limit: 100 };

interface Likeness {
  name?: string;
  kinds?: string[];
}

/** Ever looser ways to be comparable: all the name's words, the thing in its material, the thing. */
function likenessesOf(name: string, kind?: string): Likeness[] {
  const { terms } = subjectOf(name);
  // With no word to go by, a search would list everything.
  if (!kind) return terms.some(({ words }) => /\p{L}{3}/u.test(words.join())) ? [{ name }] : [];
  const material = terms
    .flatMap(({ concepts }) => concepts)
    .find(({ topic }) => topic === 'materials');
  return [{ name }, ...(material ? [{ kinds: [kind, material.id] }] : []), { kinds: [kind] }];
}

async function salesLike({ name, kinds }: Likeness): Promise<Advert[]> {
  const filters = { name, type: 'sell' as const, tag: [], condition: [] };
  const { ids } = await findAdvertIds(filters, NEWEST, { kinds, correct: false });
  return ids.length < FEWEST ? [] : findAdverts(ids);
}

async function guideFrom(adverts: Advert[]): Promise<PriceGuide> {
  const closed = [...(await closingPrices(adverts.map(({ _id }) => _id))).values()];
  // Fewer are not used at all: among public prices, they could be worked out.
  const basis = closed.length >= FEWEST ? 'closed' : 'asked';
  const prices = basis === 'closed' ? closed : adverts.map(({ priceCents }) => priceCents);
  const { low, median, high } = (basis === 'closed' ? blurredQuartiles : exactQuartiles)(prices);
  return {
    low: fromCents(low),
    median: fromCents(median),
    high: fromCents(high),
    count: prices.length,
    basis,
  };
}

/** What other members' things of this name go for, if there are enough of them to tell. */
export async function priceGuideFor(memberId: string, name: string): Promise<PriceGuide | null> {
  const [kind] = kindsOf(name);
  // A search for chairs also finds a chair cushion.
  const isComparable = (advert: Advert): boolean =>
    advert.ownerId !== memberId && !advert.free && (!kind || kindsOf(advert.name).includes(kind));

  for (const likeness of likenessesOf(name, kind)) {
    const comparable = (await salesLike(likeness)).filter(isComparable);
    if (comparable.length >= FEWEST) return guideFrom(comparable);
  }
  return null;
}
