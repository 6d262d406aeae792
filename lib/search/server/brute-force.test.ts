import fc from 'fast-check';
import { allPlaces } from '@/lib/places/server/places';
import { database } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { ADVERT_TYPES, CONDITIONS, TAGS } from '@/lib/shared/vocabulary';
import { withDatabase } from '@/lib/testing/database';
import { SORTS, type Filters } from '../filters';
import { findAdvertIds } from './find';
import { insertListings, type Listable } from './listings';
import { anchorsOfAdvert, anchorsOfSearch, matcherOf } from './matching';

withDatabase({ keep: true });

// What each piece of a name means is written out here, so the check shares no code with search.
const PIECES: Record<string, string[]> = {
  Mesa: ['table', 'furniture'],
  'Mesita de noche': ['nightstand', 'table', 'furniture'],
  Nightstand: ['nightstand', 'table', 'furniture'],
  Sillas: ['chair', 'furniture'],
  Mirror: ['mirror'],
  blanca: ['white'],
  white: ['white'],
  oak: ['oak', 'wood'],
  'de madera': ['wood'],
  Zorblat: ['zorblat'],
};
const WORDS: Record<string, string> = {
  tables: 'table',
  'bedside table': 'nightstand',
  silla: 'chair',
  muebles: 'furniture',
  espejo: 'mirror',
  blanco: 'white',
  roble: 'oak',
  wooden: 'wood',
  zorblats: 'zorblat',
};
const THINGS = ['table', 'nightstand', 'chair', 'furniture', 'mirror'];
const UNFINISHED: Record<string, string> = { zorb: 'zorblat', mirr: 'mirror', '': '' };

const places = allPlaces().slice(0, 25);
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 5 });
const seldom = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, value);
const price = fc.integer({ min: 1, max: 12 }).map((step) => step * 500);
const measure = fc.constantFrom(40, 60, 82.5, 120);

const adverts = fc
  .sample(
    fc.record({
      told: fc.shuffledSubarray(Object.keys(PIECES), { maxLength: 3 }),
      pieces: fc.shuffledSubarray(Object.keys(PIECES), { minLength: 1, maxLength: 5 }),
      priceCents: price,
      type: fc.constantFrom(...ADVERT_TYPES),
      tags: fc.subarray([...TAGS], { minLength: 1 }),
      available: fc.boolean(),
      condition: maybe(fc.constantFrom(...CONDITIONS)),
      widthCm: maybe(measure),
      depthCm: maybe(measure),
      heightCm: maybe(measure),
      position: maybe(fc.constantFrom(...places)),
    }),
    { seed: 1, numRuns: 2500, unbiased: true },
  )
  .map(({ pieces, told, ...facts }) => ({
    ...facts,
    _id: String(orderedId()),
    name: pieces.join(', '),
    description: told.join('. '),
    meanings: pieces.flatMap((piece) => PIECES[piece]),
    mentions: [...pieces, ...told].flatMap((piece) => PIECES[piece]),
  }));

const searches = fc
  .record({
    field: fc.constantFrom('name', 'q'),
    words: fc.shuffledSubarray(Object.keys(WORDS), { maxLength: 2 }),
    unfinished: seldom(fc.constantFrom(...Object.keys(UNFINISHED))),
    priceMin: seldom(price),
    priceMax: seldom(price),
    tag: seldom(fc.subarray([...TAGS])).map((tags) => tags ?? []),
    type: seldom(fc.constantFrom(...ADVERT_TYPES)),
    condition: seldom(fc.subarray([...CONDITIONS])).map((conditions) => conditions ?? []),
    available: seldom(fc.boolean()),
    maxWidth: seldom(measure),
    maxDepth: seldom(measure),
    maxHeight: seldom(measure),
    near: seldom(fc.constantFrom(...places.map(({ id }) => id))),
    radiusKm: maybe(fc.integer({ min: 1, max: 200 })),
    sort: maybe(fc.constantFrom(...SORTS)),
  })
  .map(({ field, words, unfinished = '', ...filters }) => {
    const [thing, another] = words.map((word) => WORDS[word]).filter((one) => THINGS.includes(one));
    return {
      filters: {
        ...filters,
        // Which of two things is the one sought is a matter of grammar, tested elsewhere.
        ...(another && field === 'q' && { sort: filters.sort ?? 'newest' }),
        ...(filters.sort === 'nearest' && { near: filters.near ?? places[0].id }),
        [field]: [...words, unfinished].join(' ').trim(),
      } as Filters,
      meanings: [...words.map((word) => WORDS[word]), UNFINISHED[unfinished]].filter(Boolean),
      thing,
    };
  });

function kilometres(from: NonNullable<Listable['position']>, to: typeof from) {
  const radians = (degrees: number) => (degrees * Math.PI) / 180;
  const haversine = (degrees: number) => Math.sin(radians(degrees) / 2) ** 2;
  const share =
    haversine(to.latitude - from.latitude) +
    Math.cos(radians(from.latitude)) *
      Math.cos(radians(to.latitude)) *
      haversine(to.longitude - from.longitude);
  return 2 * 6371 * Math.asin(Math.sqrt(share));
}

function passes(advert: Listable, filters: Filters) {
  const within = (value?: number, max?: number) => max === undefined || (value ?? Infinity) <= max;
  const stands = (width?: number, depth?: number) =>
    within(width, filters.maxWidth) && within(depth, filters.maxDepth);
  const mayTurn = !!filters.maxWidth && !!filters.maxDepth;
  const centre = places.find(({ id }) => id === filters.near);
  return (
    advert.priceCents >= (filters.priceMin ?? 0) &&
    within(advert.priceCents, filters.priceMax) &&
    (filters.tag.length === 0 || filters.tag.some((tag) => advert.tags.includes(tag))) &&
    (!filters.type || filters.type === advert.type) &&
    (filters.condition.length === 0 || filters.condition.includes(advert.condition!)) &&
    (!filters.available || advert.available) &&
    within(advert.heightCm, filters.maxHeight) &&
    (stands(advert.widthCm, advert.depthCm) ||
      (mayTurn && stands(advert.depthCm, advert.widthCm))) &&
    (!centre ||
      within(advert.position && kilometres(centre, advert.position), filters.radiusKm ?? 25))
  );
}

function bruteForce(filters: Filters, meanings: string[], thing?: string) {
  const hasAll = (held: string[]) => meanings.every((meaning) => held.includes(meaning));
  const centre = places.find(({ id }) => id === filters.near);
  const ranks: Record<string, (advert: (typeof adverts)[number]) => number> = {
    namesFirst: (advert) =>
      hasAll(advert.meanings) ? 0 : advert.meanings.includes(thing!) ? 1 : 2,
    newest: () => 0,
    'price-asc': ({ priceCents }) => priceCents,
    'price-desc': ({ priceCents }) => -priceCents,
    nearest: ({ position }) => kilometres(centre!, position!),
  };
  const rank = ranks[filters.sort ?? 'namesFirst'];
  return adverts
    .filter((advert) => passes(advert, filters))
    .filter((advert) => hasAll(filters.q ? advert.mentions : advert.meanings))
    .reverse()
    .sort((one, other) => rank(one) - rank(other));
}

beforeAll(() => insertListings(adverts));

test('every mix of filters, sorts and pages agrees with a brute-force filter', async () => {
  const paging = fc.record({
    page: fc.constantFrom(1, 1, 1, 2, 3, 17, 100, 101, 140),
    limit: fc.constantFrom(1, 1, 2, 3, 15, 100),
  });
  const seen = { exact: 0, capped: 0 };
  await fc.assert(
    fc.asyncProperty(searches, paging, async ({ filters, meanings, thing }, { page, limit }) => {
      const all = bruteForce(filters, meanings, thing).map(({ _id }) => _id);
      const pages = Math.ceil(all.length / limit);
      const counted = Math.max(100, page);
      expect(await findAdvertIds(filters, { page, limit }, { correct: false })).toMatchObject({
        ids: all.slice((page - 1) * limit, page * limit),
        totalPages: Math.min(pages, counted + 1),
        totalIsExact: pages <= counted,
      });
      if (all.length > 0) seen[pages <= counted ? 'exact' : 'capped']++;
    }),
    { seed: 2, numRuns: 400, unbiased: true },
  );
  // The two are read in different ways.
  expect(Math.min(seen.exact, seen.capped)).toBeGreaterThan(40);
});

test('alerts match what the search lists, and share an anchor with it', () => {
  const some = adverts.slice(0, 60).map((advert) => ({ advert, anchors: anchorsOfAdvert(advert) }));
  fc.assert(
    fc.property(searches, ({ filters, meanings }) => {
      const listed = new Set(bruteForce(filters, meanings));
      const wanted = anchorsOfSearch(filters);
      return some.every(({ advert, anchors }) =>
        listed.has(advert)
          ? matcherOf(advert)(filters) && wanted.some((anchor) => anchors.includes(anchor))
          : !matcherOf(advert)(filters),
      );
    }),
    { seed: 3, numRuns: 300, unbiased: true },
  );
});

describe('listings read', () => {
  async function examined(filters: Filters) {
    await database().command({ profile: 2 });
    await findAdvertIds(filters, { page: 2, limit: 2 }, { correct: false });
    await database().command({ profile: 0 });
    const profile = database().collection('system.profile');
    const queries = await profile.find({ 'command.aggregate': 'listings' }).toArray();
    await profile.drop();
    expect(queries.length).toBeGreaterThan(0);
    return queries.reduce((sum, { docsExamined }) => sum + docsExamined, 0);
  }

  test.each<Partial<Filters>>([
    {},
    { name: 'mesa' },
    { name: 'nowhere' },
    { q: 'mesa', tag: ['Garden'] },
    { name: 'mirror', maxHeight: 40, maxWidth: 60, maxDepth: 82.5 },
    { name: 'white mirror', maxHeight: 40, maxWidth: 60, maxDepth: 82.5 },
    { tag: ['Garden'], type: 'buy', available: true, sort: 'price-asc' },
    { name: 'mesa', priceMin: 1000, priceMax: 4000, sort: 'price-desc' },
    { name: 'mirror', near: places[0].id, radiusKm: 10 },
  ])('are none for %j', async (filters) => {
    expect(await examined({ tag: [], condition: [], ...filters })).toBe(0);
  });

  test('are never most of the collection for a search by name', async () => {
    for (const { filters } of fc.sample(searches, { seed: 4, numRuns: 40, unbiased: true })) {
      const byName = { ...filters, name: filters.name ?? filters.q, q: undefined };
      expect(await examined(byName)).toBeLessThan(adverts.length / 3);
    }
  });
});
