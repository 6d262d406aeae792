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
    .setInputFiles(csv('Ref;Título;Cuánto\nA-1;Mesa de roble;120,50 €\nA-2;Silla;1.200'));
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

test('a preview says what a row would overwrite', async ({ page, member }) => {
  await member.publish({ name: 'Oak table', price: 240, reference: 'A-1' });
  await page.goto('/myAdverts/import');
  await page
    .getByLabel('Choose or drop a sheet')
    .setInputFiles(csv('Ref,Name,Price,Status,Height\nA-1,Oak chair,35,sold,\nA-2,Vase,9,,30'));
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByRole('main').locator('ol > li')).toContainText([
    '€35 · Changes: name (was “Oak table”), price (was €240), status (now sold)',
    '€9 · Decoration · height 30 cm',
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
