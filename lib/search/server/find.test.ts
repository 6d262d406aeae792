import { orderedId } from '@/lib/platform/ids';
import { withDatabase } from '@/lib/testing/database';
import { findAdvertIds } from './find';
import { putListings } from './listings';
withDatabase();
test('finds across languages', async () => {
  const _id = String(orderedId());
  await putListings([
    {
      _id,
      name: 'Armario blanco',
      priceCents: 100,
      type: 'sell',
      tags: ['Forniture'],
      available: true,
    },
  ]);
  for (const name of ['white wardrobe', 'wardr', 'armaroi', ''])
    expect(
      (await findAdvertIds({ name, tag: [], condition: [] }, { page: 1, limit: 10 })).ids,
    ).toEqual([_id]);
});
