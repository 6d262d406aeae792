import { orderedId } from '@/lib/platform/ids';
import { withDatabase } from '@/lib/testing/database';
import { mustMatch, mustNotMatch } from './relevance-set.json';
import { findAdvertIds } from './server/find';
import { insertListings } from './server/listings';

withDatabase({ keep: true });

// Every advert is in one catalogue, so a correction happens only when it would on a real site.
const ids = new Map([...mustMatch, ...mustNotMatch].map(([, name]) => [name, String(orderedId())]));

beforeAll(() =>
  insertListings(
    [...ids].map(([name, _id]) => ({
      _id,
      name,
      priceCents: 1000,
      type: 'sell',
      tags: ['Forniture'],
      available: true,
    })),
  ),
);

test.each([
  { set: 'must match', pairs: mustMatch, wanted: true, atLeast: 200 },
  { set: 'must not match', pairs: mustNotMatch, wanted: false, atLeast: 40 },
])('95% of the searches that $set are right', async ({ pairs, wanted, atLeast }) => {
  const wrong = [];
  for (const [name, advert] of pairs) {
    const found = await findAdvertIds({ name, tag: [], condition: [] }, { page: 1, limit: 1000 });
    if (found.ids.includes(ids.get(advert)) !== wanted) wrong.push(`${name} → ${advert}`);
  }
  if (process.env.SHOW_RELEVANCE) console.info(pairs.length - wrong.length, pairs.length, wrong);

  expect(pairs.length).toBeGreaterThanOrEqual(atLeast);
  expect(wrong.slice(Math.floor(pairs.length * 0.05))).toEqual([]);
});
