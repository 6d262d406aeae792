import type { Advert } from '@/lib/adverts/schema';
import { announceToFavorites } from '@/lib/favorites/server/news';
import { importAdverts } from '@/lib/adverts/server/import';
import { moderateAdvert } from '@/lib/safety/server/moderation';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { actionsOf, importRows, previewRows, upload } from '@/lib/testing/imports';
import { jpeg } from '@/lib/testing/pictures';
import { raceTasks, runTasks, storedTasks } from '@/lib/testing/tasks';
import { claim } from '@/lib/platform/tasks/attempt';
import { applyImports } from './apply';
import { applyRow } from './apply-row';
import { ImportFiles, ImportRows, Imports } from './model';
import { sweepImports } from './previews';

withDatabase();

let ana: TestMember, ben: TestMember;
beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
});

const stock = async (): Promise<Advert[]> =>
  (await ana.api.get('/api/myAdverts?limit=100')).body.results.toReversed();
const priced = async () => (await stock()).map(({ name, price }) => `${name} ${price}`);
const lamps = (count: number) =>
  ['name,price', ...Array.from({ length: count }, (_, at) => `Lamp ${at},5`)].join('\n');

test('nothing is published until its member says so, and then the good rows are', async () => {
  const { status, body } = await upload(ana, 'Nombre;Precio\nSilla;20\n=Mesa;mucho');
  expect([status, body.state, body.counts]).toEqual([
    201,
    'preview',
    { create: 1, update: 0, same: 0, skip: 0, error: 1 },
  ]);
  const path = `/api/imports/${body._id}`;
  await runTasks(applyImports);
  expect(await stock()).toEqual([]);
  const attempts = [
    ben.api.get(path),
    ben.api.post(`${path}/apply`),
    ben.api.get(`${path}/errors.csv`),
    ben.api.put(path, {}),
    ben.api.delete(path),
  ];
  for (const attempt of attempts) expect((await attempt).status).toBe(404);

  expect(await ana.api.post(`${path}/apply`)).toMatchObject({
    status: 202,
    body: { state: 'running', pending: 1 },
  });
  await runTasks(applyImports);
  expect((await ana.api.post(`${path}/apply`)).body).toMatchObject({ state: 'done', pending: 0 });
  expect((await ana.api.put(path, {})).status).toBe(409);
  expect(await priced()).toEqual(['Silla 20']);

  const wrong = (await ana.api.get(`${path}/errors.csv`)).body.toString();
  expect(wrong).toMatch(/^\ufeffNombre,Precio,What to mend\r\n"'=Mesa",mucho,.*mucho/);
  expect(await importRows(ana, wrong.replace(',mucho', ',30'))).toMatchObject([
    { advert: { name: '=Mesa' } },
  ]);

  moveClock(3 * 24 * 60 * 60_000);
  await sweepImports();
  expect([
    await Imports.countDocuments(),
    await ImportRows.countDocuments(),
    await ImportFiles.countDocuments(),
  ]).toEqual([0, 0, 0]);
});

const priceCuts = async () =>
  (await storedTasks(announceToFavorites))
    .map(({ payload }) => payload)
    .filter(({ before, after }) => before.priceCents > after.priceCents)
    .map(({ before, after }) => `${after.name} ${before.priceCents} ${after.priceCents}`);

test('next week, rows find their adverts by reference, handle or name', async () => {
  await createAdvert(ana, { name: 'Own table', price: 9, widthCm: 80 });
  const week = (...rows: string[]) =>
    importRows(ana, ['ref,handle,name,price,width', ...rows].join('\n'));
  const first = ['A,,Chair,10,', ',stool,Stool,20,', ',,Vase,5,', ',,Vase,6,', 'B,,Rug,30,'];
  await week(...first);
  const before = await stock();
  expect(new Set(actionsOf(await week(...first.toReversed())))).toEqual(new Set(['same']));
  expect(await stock()).toEqual(before);

  const second = await week(
    'A,,Red chair,8,',
    'S,stool,Bar stool,20,',
    ',,Vase,6,',
    ',,own table,7,',
    'C,,Rug,31,',
  );
  expect(actionsOf(second)).toEqual(['update', 'update', 'same', 'update', 'create']);
  expect(await priced()).toEqual([
    'own table 7',
    'Red chair 8',
    'Bar stool 20',
    'Vase 5',
    'Vase 6',
    'Rug 30',
    'Rug 31',
  ]);
  expect((await stock())[0]).toMatchObject({ widthCm: 80, description: 'Seats six.' });
  expect(await priceCuts()).toEqual(['Red chair 1000 800', 'own table 900 700']);
});

test.each(['en', 'es'])(
  'the export, in %s, keeps formulas as text and comes back unchanged',
  async (lng) => {
    const [first, second] = [
      await createAdvert(ana, {
        name: '=1+1',
        description: '<b>"Big"</b>;\n\tyes, &amp; no',
        price: '1234.5',
        reference: '007',
      }),
      await createAdvert(ana, {
        name: "'-Sillón",
        tags: ['Garden', 'Decoration'],
        free: true,
        widthCm: '1.2',
        image: await jpeg(),
        placeId: '3117735',
      }),
    ];
    await createAdvert(ana, { name: 'Total', type: 'buy', condition: 'for-parts' });
    await ana.api.patch(`/api/adverts/${first._id}/toggle-sold`);
    await ana.api.patch(`/api/adverts/${second._id}`, { paused: true });

    const { body, headers } = await ana.api.get(`/api/myAdverts/export.csv?lng=${lng}`);
    expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
    const headings =
      '\ufeffreference,name,description,price,type,tags,condition,widthCm,depthCm,heightCm,town,status,photos,id\r\n';
    expect(
      body.toString().startsWith(lng === 'es' ? headings.replaceAll(',', ';') : headings),
    ).toBe(true);
    expect(body.toString()).toContain(`"'=1+1"`);
    expect(body.toString()).toContain(lng === 'es' ? ';1234,5;' : ',1234.5,');
    expect(await previewRows(ana, body)).toMatchObject(
      Array(3).fill({ action: 'same', notes: [] }),
    );

    const worded = (await ana.api.get(`/api/myAdverts/export.csv?lng=${lng}&worded=true`)).body;
    expect(worded.toString()).not.toMatch(/Forniture|widthCm|for-parts/);
    expect(worded.toString()).toMatch(
      lng === 'es'
        ? /^\ufeffReferencia;Nombre;.*;Se vende;Muebles;.*;Vendido;.*;Gratis;.*;Se busca;Muebles;Para piezas;/s
        : /^\ufeffReference,Name,.*,For sale,Furniture,.*,Sold,.*,Free,.*,Wanted,Furniture,For parts,/s,
    );
    expect((await upload(ana, worded)).body).toMatchObject({
      ...{ layout: 'rastro', unusedColumns: [] },
      rows: Array(3).fill({ action: 'same', notes: [], differences: [] }),
    });

    const template = (await ana.api.get(`/api/imports/template.csv?lng=${lng}`)).body;
    expect(await previewRows(ana, template)).toMatchObject([
      {
        action: 'create',
        advert: { price: 45.5, condition: 'good', depthCm: 35, place: { name: 'Valencia' } },
      },
    ]);
  },
);

test('a status is applied, but does not release what a deal holds', async () => {
  const statuses = (...names: string[]) =>
    importRows(
      ana,
      ['ref,name,price,estado', ...names.map((name, at) => `R${at},Chair,10,${name}`)].join('\n'),
    );
  await statuses('disponible', 'reservado', 'pausado', 'disponible');
  const [held] = await stock();
  const { deal } = (await ben.api.post('/api/deals', { advertIds: [held!._id], price: 9 })).body;
  await ana.api.post(`/api/deals/${deal._id}/steps`, { step: 'accept', version: deal.version });

  const rows = await statuses('disponible', 'disponible', 'disponible', 'vendido');
  expect(rows[0]).toMatchObject({
    action: 'same',
    notes: [{ message: expect.stringMatching(/A deal holds/) }],
  });
  expect(await stock()).toMatchObject([
    { reserved: true },
    { reserved: false },
    { paused: false },
    { sold: true },
  ]);
  expect((await ben.api.get(`/api/deals/${deal._id}`)).body.deal.state).toBe('agreed');
});

test('it neither brings back a removed advert nor undoes an edit made since the preview', async () => {
  const [removed, edited] = [
    await createAdvert(ana, { name: 'Ivory vase' }),
    await createAdvert(ana),
  ];
  await moderateAdvert('remove-advert', removed._id, 'Protected');
  const path = `/api/imports/${(await upload(ana, 'name,price\nIvory vase,5\nOak table,5\nLamp,5')).body._id}`;
  await ana.api.patch(`/api/adverts/${edited._id}`, { price: 99 });
  await ana.api.post(`${path}/apply`);
  await runTasks(applyImports);
  expect(actionsOf((await ana.api.get(path)).body.rows)).toEqual(['skip', 'error', 'create']);
  expect(await priced()).toEqual(['Oak table 99', 'Lamp 5']);
});

test('each row goes in once, through a dead process, rivals and a second preview of the file', async () => {
  const ids = [(await upload(ana, lamps(25))).body._id, (await upload(ana, lamps(25))).body._id];
  await ana.api.post(`/api/imports/${ids[1]}/apply`);
  // A process claimed the import, did one row twice over with a rival, and died.
  await claim(applyImports, `import:${ana._id}`);
  await Imports.updateOne({ _id: ids[1] }, { isUnderWay: true });
  const row = (await ImportRows.findOne({ importId: ids[1] }).lean())!;
  await Promise.all([applyRow(row), applyRow(row)]);
  await ana.api.post(`/api/imports/${ids[0]}/apply`);
  for (const wait of [0, 20_000, 20_000]) {
    moveClock(wait);
    await raceTasks(applyImports);
  }
  expect(await stock()).toHaveLength(25);
  expect((await ana.api.get(`/api/imports/${ids[0]}`)).body).toMatchObject({
    state: 'done',
    counts: { same: 25 },
  });
});

test("rows stop at the member's 2,000 adverts but not at the hourly 100, and imports at 10", async () => {
  const old = {
    name: 'Old',
    description: '.',
    priceCents: 1,
    type: 'sell',
    tags: ['Garden'],
    reserved: false,
    sold: false,
  };
  await importAdverts(Array(1898).fill({ ...old, ownerId: ana._id, createdAt: new Date() }));
  const rows = await importRows(ana, lamps(103));
  expect(actionsOf(rows)).toEqual([...Array(102).fill('create'), 'error']);
  expect(rows.at(-1)!.errors[0]!.message).toMatch(/past 2,000 adverts/);

  for (let count = 1; count < 10; count++) await ana.api.post('/api/imports');
  expect((await upload(ana, lamps(1))).status).toBe(429);
});
