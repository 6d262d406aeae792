import type { Advert } from '@/lib/adverts/schema';
import { findAdverts } from '@/lib/adverts/server/queries';
import { closingPrices } from '@/lib/deals/server/about-adverts';
import { thumbnailPath } from '@/lib/photos/photo';
import { findAdvertIds } from '@/lib/search/server/find';
import { subjectOf } from '@/lib/search/text/subject';
import { fromCents } from '@/lib/shared/money';
import { claimsIn, type Claim } from '../merits';
import { blurredQuartiles, exactQuartiles, type Quartiles } from '../quartiles';
import type { Suggestions, Wording } from '../schema';
import { kindsOf, thingOf } from '../things';

const FEWEST_ADVERTS = 5;
const FEWEST_SELLERS = 3;
const MOST_OF_ONE_SELLER = 3;
const MOST_COMPARED = 30;
const NEWEST = { page: 1, limit: 100 };

type PriceAdvice = Pick<Suggestions, 'price' | 'mayBeWorthMore' | 'compared'>;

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
  return findAdverts(ids);
}

/** Each seller's newest few, so that no shop's stock sets the price. */
function sampleOf(adverts: Advert[]): Advert[] {
  const taken = new Map<string, number>();
  const spread = adverts.filter(({ ownerId }) => {
    const count = (taken.get(ownerId) ?? 0) + 1;
    taken.set(ownerId, count);
    return count <= MOST_OF_ONE_SELLER;
  });
  return spread.slice(0, MOST_COMPARED);
}

function isEnough(sample: Advert[]): boolean {
  const sellers = new Set(sample.map(({ ownerId }) => ownerId));
  return sample.length >= FEWEST_ADVERTS && sellers.size >= FEWEST_SELLERS;
}

function shown(sample: Advert[]): PriceAdvice['compared'] {
  return sample.map(({ _id, name, price, images: [photo] }) => ({
    ...{ _id, name, price },
    thumbnail: photo ? thumbnailPath(photo._id) : null,
  }));
}

function guideOf(
  { low, median, high }: Quartiles,
  sample: Advert[],
  basis: 'closed' | 'asked',
): PriceAdvice {
  const quartiles = { low: fromCents(low), median: fromCents(median), high: fromCents(high) };
  return { price: { ...quartiles, count: sample.length, basis }, compared: shown(sample) };
}

async function guideFrom(adverts: Advert[]): Promise<PriceAdvice> {
  const closing = await closingPrices(adverts.map(({ _id }) => _id));
  const sold = sampleOf(adverts.filter(({ _id }) => closing.has(_id)));
  // With fewer closing prices, a single private one could be worked out.
  if (isEnough(sold)) {
    return guideOf(
      blurredQuartiles(sold.flatMap(({ _id }) => closing.get(_id) ?? [])),
      sold,
      'closed',
    );
  }
  const asked = sampleOf(adverts);
  return guideOf(exactQuartiles(asked.map(({ priceCents }) => priceCents)), asked, 'asked');
}

function lacking(claims: Claim[], among: Claim[]): Claim[] {
  return claims.filter(({ id }) => !among.some((other) => other.id === id));
}

/** Neither is an antique priced by flat-pack stock, nor flat-pack stock by antiques. */
function areAlike(own: Claim[], theirs: Claim[]): boolean {
  const isDearer = lacking(theirs, own).some(({ merit }) => merit !== 'material');
  return !isDearer && lacking(own, theirs).length === 0;
}

function warningFrom(adverts: Advert[], claims: Claim[]): PriceAdvice {
  const lackedBy = (advert: Advert): Claim[] => lacking(claims, claimsIn(advert));
  const plainer = sampleOf(adverts.filter((advert) => lackedBy(advert).length > 0));
  if (plainer.length === 0) return { price: null };
  const merits = new Set(plainer.flatMap(lackedBy).map(({ merit }) => merit));
  return { price: null, mayBeWorthMore: [...merits].sort(), compared: shown(plainer) };
}

/** What other members' things like this one go for, or else why it may be worth more than theirs. */
export async function priceAdviceFor(memberId: string, wording: Wording): Promise<PriceAdvice> {
  const [kind] = kindsOf(thingOf(wording.name));
  const claims = claimsIn(wording);
  // A search for chairs also finds a chair cushion.
  const isSameThing = (advert: Advert): boolean =>
    advert.ownerId !== memberId &&
    !advert.free &&
    (!kind || kindsOf(thingOf(advert.name)).includes(kind));

  let others: Advert[] = [];
  for (const likeness of likenessesOf(wording.name, kind)) {
    others = (await salesLike(likeness)).filter(isSameThing);
    const alike = others.filter((advert) => areAlike(claims, claimsIn(advert)));
    if (isEnough(sampleOf(alike))) return guideFrom(alike);
  }
  return warningFrom(others, claims);
}
