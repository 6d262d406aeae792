import type { Advert } from '@/lib/adverts/schema';
import { importAdverts, type ImportedAdvert } from '@/lib/adverts/server/import';
import { Adverts } from '@/lib/adverts/server/model';
import { alertNames, profiled } from '@/lib/testing/alerts';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { advertForm, createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { runTasks } from '@/lib/testing/tasks';
import { announceAdverts } from './announce';
import { WantedAnchors } from './model';
import { anchorEveryWanted } from './wanted-anchors';

withDatabase();

let ana: TestMember;
let ben: TestMember;
beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
});

const want = (owner: TestMember, name: string, price = 50) =>
  createAdvert(owner, { name, price, type: 'buy' });
const sell = (owner: TestMember, name: string, price = 30) => createAdvert(owner, { name, price });
const announce = () => runTasks(announceAdverts);

async function matchNames({ _id }: Advert, api = visitor): Promise<string[]> {
  return (await api.get(`/api/matches/${_id}`)).body.results.map(({ name }: Advert) => name);
}

function imported(
  count: number,
  name: string,
  fields: Partial<ImportedAdvert> = {},
): ImportedAdvert[] {
  const facts = { description: '.', priceCents: 5000, reserved: false, sold: false };
  const createdAt = new Date(Date.now() - 60_000);
  return Array.from({ length: count }, () => ({
    ...facts,
    name,
    type: 'buy',
    tags: ['Garden'],
    ownerId: ana._id,
    createdAt,
    ...fields,
  }));
}

test("a Wanted advert lists others' available things, at or under its price", async () => {
  await sell(ben, 'Floor lamp', 50);
  await sell(ben, 'Dear floor lamp', 50.01);
  await sell(ben, 'Table lamp');
  await sell(ana, 'My floor lamp');
  await want(ben, 'Floor lamp too', 20);
  for (const flag of ['sold', 'reserved']) {
    await ben.api.patch(`/api/adverts/${(await sell(ben, 'Gone floor lamp'))._id}/toggle-${flag}`);
  }
  expect(await matchNames(await want(ana, 'Busco lámpara de pie'))).toEqual(['Floor lamp']);
  expect((await visitor.get(`/api/matches/${'0'.repeat(24)}`)).status).toBe(404);
});

test('ways of asking are ignored, and words are neither corrected nor completed', async () => {
  const thing = await sell(ben, 'Espejo dorado');
  const fitting = [
    "I'm looking for a mirror",
    'WANTED: mirror, please',
    'Se busca espejo',
    'Quiero comprar un espejo',
    'Need a second-hand mirror',
  ];
  for (const name of [...fitting, 'Busco', 'Busco espe', 'Looking for a mirorr']) {
    const expected = fitting.includes(name) ? [thing.name] : [];
    expect([name, await matchNames(await want(ana, name))]).toEqual([name, expected]);
  }
  expect(await matchNames(thing)).toEqual(fitting.toReversed());
  await announce();
  expect(await matchNames(thing)).toEqual(fitting.toReversed());
});

test('a Wanted advert may add what it hopes for, and name a choice of things', async () => {
  const wanted = [
    await want(ana, 'Busco mesa de comedor en buen estado'),
    await want(ana, 'Cheap dining table or desk'),
  ];
  await announce();
  await sell(ben, 'Dining table');
  const desk = await sell(ben, 'Escritorio');
  await sell(ben, 'Dining chair');
  await announce();
  expect(await matchNames(wanted[0])).toEqual(['Dining table']);
  expect(await matchNames(wanted[1])).toEqual(['Escritorio', 'Dining table']);
  expect(await matchNames(desk)).toEqual(['Cheap dining table or desk']);
  expect(await alertNames(ana)).toEqual(['Escritorio', 'Dining table']);
});

test('a search saved with q alerts to descriptions, and never drops a word', async () => {
  await ana.api.post('/api/searches', { query: 'q=walnut+sideboard' });
  await createAdvert(ben, { name: 'Aparador', description: 'De nogal.' });
  await createAdvert(ben, { name: 'Sideboard', description: 'Pine.' });
  await announce();
  expect(await alertNames(ana)).toEqual(['Aparador']);
});

test('a thing lists who would pay for it, but not its owner or whom the viewer blocked', async () => {
  await want(ana, 'Busco lámpara', 30);
  await want(ana, 'Cheap lamp', 29);
  await want(ben, 'Lamp');
  const thing = await sell(ben, 'Floor lamp');
  await announce();
  expect(await matchNames(thing, ben.api)).toEqual(['Busco lámpara']);
  await ben.api.post('/api/blocks/ana');
  expect([await matchNames(thing, ben.api), await matchNames(thing)]).toEqual([
    [],
    ['Busco lámpara'],
  ]);
  await ben.api.patch(`/api/adverts/${thing._id}/toggle-sold`);
  expect(await matchNames(thing)).toEqual([]);
});

test("new things reach a Wanted advert's owner, following its edits", async () => {
  await sell(ben, 'Earlier lamp');
  const wanted = await want(ana, 'Looking for a lamp');
  await sell(ben, 'Lámpara');
  await announce();
  await ana.api.put(
    `/api/adverts/${wanted._id}`,
    advertForm({ name: 'Busco silla', price: 20, type: 'buy' }),
  );
  await sell(ben, 'Chair before anchoring', 20);
  await runTasks(announceAdverts);
  await Promise.all([
    sell(ben, 'Later lamp', 20),
    sell(ben, 'Dear chair', 21),
    sell(ben, 'Chair', 20),
  ]);
  await announce();
  expect(await alertNames(ana)).toEqual(['Chair', 'Chair before anchoring', 'Lámpara']);
});

test.each<[string, (id: string) => Promise<unknown>]>([
  ['sold', (id) => ana.api.patch(`/api/adverts/${id}/toggle-sold`)],
  ['reserved', (id) => ana.api.patch(`/api/adverts/${id}/toggle-reserved`)],
  ['hidden', (_id) => Adverts.updateOne({ _id }, { hidden: true })],
  ['deleted', (id) => ana.api.delete(`/api/adverts/${id}`)],
])('a Wanted advert that is %s stops matching', async (_, end) => {
  const wanted = await want(ana, 'Lamp');
  await announce();
  await end(wanted._id);
  const thing = await sell(ben, 'Lamp');
  await announce();
  expect([await alertNames(ana), await matchNames(thing)]).toEqual([[], []]);
});

test('Wanted adverts anchored under another glossary are anchored again first', async () => {
  await want(ana, 'Lamp');
  await announce();
  await WantedAnchors.updateMany({}, { anchors: ['obsolete'], version: 'old' });
  await sell(ben, 'Lámpara');
  await runTasks(announceAdverts);
  expect(await alertNames(ana)).toEqual(['Lámpara']);
});

test('imported adverts match both ways, with bounded reading', async () => {
  await importAdverts([
    ...imported(1000, 'Busco lámpara'),
    ...imported(500, 'Busco sofá'),
    ...imported(1000, 'Silla', { type: 'sell' }),
  ]);
  await anchorEveryWanted();
  const [thing, wanted] = [
    await sell(ben, 'Lámpara de pie de madera roja, estilo nórdico'),
    await want(ben, 'Chair'),
  ];
  await announce();
  expect(await alertNames(ana)).toEqual([thing.name]);

  for (const { _id } of [thing, wanted]) {
    const { documents, keys } = await profiled('adverts', async () => {
      const { body } = await visitor.get(`/api/matches/${_id}?page=2`);
      expect([body.results.length, body.totalPages]).toEqual([10, 10]);
    });
    expect(documents).toBeGreaterThan(0);
    expect(Math.max(documents, keys)).toBeLessThan(600);
  }
});
