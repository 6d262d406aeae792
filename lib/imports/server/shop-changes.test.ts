import { addDays, dayOf } from '@/lib/shared/dates';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { actionsOf, importRows } from '@/lib/testing/imports';
import { endSales } from './sale-ends';

withDatabase();

let ana: TestMember;
beforeEach(async () => {
  ana = await createMember('Ana');
});

const own = async (field: string) => {
  const { results } = (await ana.api.get('/api/myAdverts')).body;
  return Object.fromEntries(results.map((one: Record<string, string>) => [one.name, one[field]]));
};

describe('when a sale ends', () => {
  const sheet = (days: number) =>
    ['Name,Regular price,Sale price,Date sale price ends']
      .concat(
        ['Lamp', 'Chair', 'Desk'].map(
          (name) => `${name},100,80,${addDays(dayOf(new Date()), days)}`,
        ),
      )
      .join('\n');
  async function passDays(days: number) {
    moveClock(days * 24 * 60 * 60_000);
    if ('run' in endSales) await endSales.run(undefined, new AbortController().signal);
  }

  test('the regular price is back, unless the member has set another', async () => {
    const file = sheet(2);
    await importRows(ana, file);
    const ids = await own('_id');
    await ana.api.patch(`/api/adverts/${ids.Chair}`, { price: 70 });
    await ana.api.delete(`/api/adverts/${ids.Desk}`);
    await passDays(1);
    expect(await own('price')).toEqual({ Lamp: 80, Chair: 70 });
    await passDays(3);
    expect(await own('price')).toEqual({ Lamp: 100, Chair: 70 });

    expect(actionsOf(await importRows(ana, file))).toEqual(['same', 'same', 'skip']);
    await importRows(ana, sheet(2));
    expect(await own('price')).toEqual({ Lamp: 80, Chair: 70 });
  });

  test('is what the latest sheet said', async () => {
    await importRows(ana, sheet(1));
    await importRows(ana, sheet(9));
    await passDays(3);
    expect((await own('price')).Lamp).toBe(80);
    await passDays(8);
    expect((await own('price')).Lamp).toBe(100);
  });
});

describe('a product that its shop hides', () => {
  const sheet = (published: number) =>
    `ID,Type,SKU,Name,Published,Regular price\n1,simple,L,Lamp,${published},20`;
  const listed = async () => (await ana.api.get('/api/adverts')).body.results.length;

  test('is paused until it is shown again, and a sold one stays sold', async () => {
    await importRows(ana, sheet(1));
    expect(await importRows(ana, sheet(0))).toMatchObject([{ action: 'update', status: 'paused' }]);
    expect(await listed()).toBe(0);
    await importRows(ana, sheet(1));
    expect(await listed()).toBe(1);

    await ana.api.patch(`/api/adverts/${(await own('_id')).Lamp}/toggle-sold`, { sold: true });
    expect(actionsOf(await importRows(ana, sheet(0)))).toEqual(['skip']);
    expect(await own('sold')).toEqual({ Lamp: true });
  });

  test('pauses neither of two namesakes that it fits alike', async () => {
    const lamps = (...rows: string[]) => ['Name,Published,Regular price', ...rows].join('\n');
    await importRows(ana, lamps('Lamp,1,20', 'Lamp,1,30'));
    expect(actionsOf(await importRows(ana, lamps('Lamp,0,45')))).toEqual(['skip']);
    expect(await listed()).toBe(2);
  });

  test('pauses no namesake that was published by hand', async () => {
    await createAdvert(ana, { name: 'Lamp' });
    expect(actionsOf(await importRows(ana, sheet(0)))).toEqual(['skip']);
    expect(await listed()).toBe(1);
  });
});
