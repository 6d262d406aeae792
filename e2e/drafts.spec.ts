import type { Page } from '@playwright/test';
import { paths } from '@/lib/shared/paths';
import { jpeg } from '@/lib/testing/pictures';
import { expectAccessible } from './support/accessibility';
import { expect, test, type TestMember } from './support/test';

const advertsOf = async ({ api }: TestMember) =>
  (await (await api.get('/api/myAdverts')).json()).results;
const create = (page: Page) => page.getByRole('button', { name: 'Create advert' });
const nameField = (page: Page) => page.getByLabel('Product name');

async function chooseTown(page: Page, town: string) {
  await page.getByRole('combobox', { name: 'Town' }).fill(town);
  await page
    .getByRole('option', { name: new RegExp(`^${town}`) })
    .first()
    .click();
}

test('a newcomer is asked for the height and the town in plain view @phone', async ({
  page,
  member,
}) => {
  const choices = [
    { widthCm: 80, depthCm: 30, heightCm: 180 },
    { widthCm: 180, depthCm: 30, heightCm: 80 },
  ];
  const measuresInDoubt = { lengthsCm: [180, 80, 30], choices };
  // Which texts are doubtful is the reader's own test.
  await page.route('/api/suggestions', (route) =>
    route.fulfill({ json: { tags: ['Forniture'], price: null, measuresInDoubt } }),
  );
  await page.goto(paths.newAdvert);
  await nameField(page).fill('Shelves');
  await page.getByLabel('Description').fill('180x80x30');
  await page.getByLabel('Price').fill('25');
  await expect(page.getByText('Your text says 180 × 80 × 30 cm.')).toBeVisible();
  await page.getByRole('button', { name: '180 cm' }).click();
  await expect(page.getByText('80 cm wide · 30 cm deep · 180 cm high')).toBeVisible();
  await expect(page.getByText('no search nearby will find you')).toBeVisible();
  await expectAccessible(page);
  await chooseTown(page, 'Soria');
  await create(page).click();
  await page.getByRole('link', { name: 'Add another' }).click();
  expect(await advertsOf(member)).toMatchObject([{ ...choices[0], place: { name: 'Soria' } }]);
  await expect(page.getByText('More details (Soria)')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Town' })).toBeHidden();
});

test('a press that outruns the suggestions publishes none that the text has dropped', async ({
  page,
  member,
}) => {
  await page.clock.install();
  await page.goto(paths.newAdvert);
  await nameField(page).fill('Oak desk');
  await page.getByLabel('Price').fill('25');
  await page.getByLabel('Description').fill('120 cm wide. Like new.');
  await expect(page.getByText('120 cm wide · Like new')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.getByLabel('Description').fill('140 cm wide.');
  await create(page).click();
  await expect(page.getByText('Not published yet')).toBeFocused();
  await page.getByRole('button', { name: 'Leave out' }).click();
  await create(page).click();
  await expect.poll(() => advertsOf(member)).toHaveLength(1);
  expect((await advertsOf(member))[0]).not.toHaveProperty('widthCm');
  expect((await advertsOf(member))[0]).not.toHaveProperty('condition');
});

test('two tabs keep a draft each', async ({ page, context, newMember }) => {
  await (await newMember()).logIn(context);
  await page.goto(paths.newAdvert);
  await nameField(page).fill('Oak bench');
  await expect(page.getByText('Suggested from the name')).toBeVisible();
  const tab = await context.newPage();
  await tab.goto(paths.newAdvert);
  await tab.getByRole('button', { name: 'Discard draft' }).click();
  await nameField(tab).fill('Brass lamp');
  await Promise.all([page.reload(), tab.reload()]);
  await expect(nameField(page)).toHaveValue('Oak bench');
  await expect(nameField(tab)).toHaveValue('Brass lamp');
  await tab.close();
  await page.getByRole('button', { name: 'Open the draft “Brass lamp”' }).click();
  await expect(nameField(page)).toHaveValue('Brass lamp');
});

test('the form sends again a photo that got no answer', async ({ page, member }) => {
  await page.goto(paths.newAdvert);
  await nameField(page).fill('Oak bench');
  await page.getByLabel('Description').fill('Two seats.');
  await page.getByLabel('Price').fill('90');
  await page.getByLabel('Garden').check();
  await page.route('/api/photos', (route) => route.abort(), { times: 1 });
  const file = { name: 'bench.jpg', mimeType: 'image/jpeg', buffer: await jpeg() };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('button', { name: 'Retry photo 1' })).toBeVisible();
  await create(page).click();
  await expect.poll(() => advertsOf(member)).toMatchObject([{ images: [{ width: 320 }] }]);
});

test('a list keeps its town and a joined piece, and reads each name', async ({ page, member }) => {
  const piece = (position: number) =>
    page.getByRole('group', { name: `Piece ${position}`, exact: true });
  await page.goto(paths.manyAdverts);
  for (const [at, name] of ['Desk 120x60x75 cm, like new', 'Vase'].entries()) {
    await page.getByRole('button', { name: 'Add a piece without a photo' }).click();
    await piece(at + 1)
      .getByLabel('Product name')
      .fill(name);
    await piece(at + 1)
      .getByLabel('Price')
      .fill(`${at + 5}`);
  }
  await chooseTown(page, 'Lugo');
  await page.getByRole('button', { name: 'Same piece as above' }).click();
  await page.evaluate(() => localStorage.removeItem('town'));
  await page.reload();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('combobox', { name: 'Town' })).toHaveValue('Lugo');
  await expect(piece(1)).toContainText('120 cm wide · 60 cm deep · 75 cm high · Like new');
  await expect(piece(2).getByLabel('Decoration')).toBeChecked();
  await page.getByRole('button', { name: 'Publish 2 adverts' }).click();
  await expect(page.getByText('2 adverts are online.')).toBeVisible();
  expect(await advertsOf(member)).toMatchObject([
    { name: 'Vase', price: 6, place: { name: 'Lugo' } },
    { heightCm: 75, condition: 'like-new', price: 5, place: { name: 'Lugo' } },
  ]);
});
