import { readFileSync } from 'node:fs';
import { jpeg } from '@/lib/testing/pictures';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

const csv = (text: string) => ({
  name: 'stock.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(text),
});

test('a dealer corrects the columns, imports the good rows and takes the wrong ones away @phone', async ({
  page,
  member,
}) => {
  await page.goto('/myAdverts/import');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByText('Choose a CSV or .xlsx file first.')).toBeVisible();
  await page
    .getByLabel('Choose or drop a sheet')
    .setInputFiles(csv('Ref;Título;Cuánto\nA-1;Mesa de roble;120 €\nA-2;Silla;1.200'));
  await page
    .getByLabel('Add photos')
    .setInputFiles({ name: 'a-1.jpg', mimeType: 'image/jpeg', buffer: await jpeg() });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Preview' }).click();

  await expect(page.getByText('2 rows are wrong')).toBeVisible();
  await expect(page.getByText('We found no column for the price.')).toBeVisible();
  await page.getByLabel('Price', { exact: true }).selectOption('Cuánto');
  await page.getByRole('button', { name: 'Preview again' }).click();
  await expect(page.getByText('Furniture · 1 photo')).toBeVisible();
  await page.reload();
  await expect(page.getByText(/^column Cuánto, “1.200”/)).toBeVisible();
  await expectAccessible(page);
  expect((await (await member.api.get('/api/myAdverts')).json()).results).toEqual([]);

  await page.getByRole('button', { name: 'Import 1 row' }).click();
  await expect(page.getByRole('heading', { name: 'Import finished' })).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download it to mend' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('A-2,Silla,1.200,');
  await page.getByRole('link', { name: 'Mesa de roble' }).click();
  await expect(page.getByRole('img', { name: /Mesa de roble/ }).first()).toBeVisible();
});

test('a dealer says which column is the price, settles a conflict and leaves a row out @phone', async ({
  page,
  member,
}) => {
  const { _id } = await member.publish({ name: 'Oak table', price: 240, reference: 'A-1' });
  await member.api.patch(`/api/adverts/${_id}/toggle-sold`);
  await page.goto('/myAdverts/import');
  await page
    .getByLabel('Choose or drop a sheet')
    .setInputFiles(
      csv(
        'Ref,Name,Price,PVP,Stock,Height,Colour\nA-1,Oak chair,20,35,1,,red\nA-2,Vase,4,9,1,30,\nA-3,Rug,5,12,1,,',
      ),
    );
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('radio', { name: 'PVP 35 · 9 · 12' }).check();
  await page.getByRole('button', { name: 'See the rows' }).click();

  await expect(page.getByText('2 columns are not used: Price, Colour')).toBeVisible();
  await expect(page.getByRole('main').locator('ol > li')).toContainText([
    /Name: Oak table → Oak chair.*Price: €240 → €35/,
    '€9 · Decoration · height 30 cm',
  ]);
  await expect(page.getByRole('radio', { name: 'On the site: Sold' })).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'In the sheet: Available' }).click();
  await page.getByRole('checkbox', { name: 'Import row 4' }).click();
  await page.getByRole('button', { name: 'Import 2 rows' }).click();
  await expect(page.getByRole('heading', { name: 'Import finished' })).toBeVisible();
  expect((await (await member.api.get('/api/myAdverts')).json()).results).toMatchObject([
    { name: 'Vase', price: 9 },
    { name: 'Oak chair', price: 35, sold: false },
  ]);
});

test('an import goes on after a kill, and ends with each row once @processes', async ({
  startSite,
  newMember,
}) => {
  const site = await startSite();
  const { api } = await newMember({ url: site.url });
  const rows = Array.from({ length: 1500 }, (_, at) => `Lamp ${at},5`);
  const preview = await api.post('/api/imports', {
    multipart: { file: csv(['name,price', ...rows].join('\n')) },
  });
  const path = `/api/imports/${(await preview.json())._id}`;
  const summary = async () => (await api.get(`${path}?rows=false`)).json();
  await api.post(`${path}/apply`);
  await expect.poll(async () => (await summary()).pending, { intervals: [20] }).toBeLessThan(1490);
  await site.kill();
  const names = () =>
    site.withDatabase((db) =>
      db
        .collection('adverts')
        .find()
        .map(({ name }) => name)
        .toArray(),
    );
  expect((await names()).length).toBeLessThan(1500);

  await site.start();
  await expect
    .poll(summary, { timeout: 45_000 })
    .toMatchObject({ state: 'done', counts: { create: 1500 } });
  expect((await names()).map((name) => `${name},5`)).toEqual(rows);
});

test('a sheet’s adverts start in the member’s town, and wait while they are away', async ({
  page,
  member,
}) => {
  await member.api.put('/api/users/me', { data: { away: true, placeId: '3117735' } });
  await page.goto('/myAdverts/import');
  await page.getByLabel('Choose or drop a sheet').setInputFiles(csv('Name,Price\nOak table,120'));
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByText('You are away, so what you publish waits')).toBeVisible();
  await expect(page.getByText('€120 · Furniture · Madrid')).toBeVisible();
});
