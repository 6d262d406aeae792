import type { Locator, Page } from '@playwright/test';
import { paths } from '@/lib/shared/paths';
import { jpeg } from '@/lib/testing/pictures';
import { expectAccessible } from './support/accessibility';
import { uniqueWord } from './support/members';
import { expect, test, type TestMember } from './support/test';

const photo = async (name = 'piece.jpg') => ({
  name,
  mimeType: 'image/jpeg',
  buffer: await jpeg(),
});
const advertsOf = async ({ api }: TestMember) =>
  (await (await api.get('/api/myAdverts?limit=100')).json()).results;
const create = (page: Page) => page.getByRole('button', { name: 'Create advert' });

test('a returning member publishes a piece with a photo in six taps @phone-only', async ({
  page,
  member,
}) => {
  const { results } = await (await member.api.get('/api/places?q=Soria')).json();
  await member.api.put('/api/users/me', { data: { placeId: results[0].id } });
  let taps = 0;
  const tap = async (target: Locator, text = '') => {
    taps++;
    await target.tap();
    await page.keyboard.type(text);
  };

  await page.goto('/');
  await tap(page.getByRole('link', { name: 'Sell', exact: true }));
  const camera = page.waitForEvent('filechooser');
  await tap(page.getByRole('button', { name: 'Camera' }));
  await (await camera).setFiles(await photo());
  await tap(page.getByLabel('Product name'), 'Oak desk');
  await tap(page.getByLabel('Description'), 'Like new, 120x60x75 cm.');
  await tap(page.getByLabel('Price'), '80');
  await expect(page.getByText('120 cm wide · 60 cm deep · 75 cm high · Like new')).toBeVisible();
  await expect(page.getByLabel('Furniture')).toHaveAccessibleDescription(/Suggested from the name/);
  await expectAccessible(page);
  await tap(create(page));

  await expect(page.getByText('Your advert is online.')).toBeVisible();
  expect(taps).toBe(6);
  expect(await advertsOf(member)).toMatchObject([
    {
      tags: ['Forniture'],
      condition: 'like-new',
      widthCm: 120,
      depthCm: 60,
      heightCm: 75,
      place: { name: 'Soria' },
      images: [{}],
    },
  ]);
  await page.getByRole('link', { name: 'Add another' }).tap();
  await expect(page.getByLabel('Product name')).toHaveValue('');
});

test('what the member set stays, beside a guide to the price', async ({
  page,
  member,
  newMember,
}) => {
  const name = `Floor lamp ${uniqueWord()}`;
  for (const prices of [[10, 20], [30, 40], [50]]) {
    const seller = await newMember();
    for (const price of prices) await seller.publish({ name, price });
  }

  await page.goto(paths.newAdvert);
  await page.getByLabel('Product name').fill(name);
  await expect(page.getByText('5 similar adverts ask €20 to €40, typically €30.')).toBeVisible();
  await expect(page.getByLabel('Lighting')).toBeChecked();
  await page.getByLabel('Garden').check();
  await page.getByText('More details').click();
  await page.getByLabel('Height').fill('150');
  await page.getByLabel('Description').fill('40 cm wide, 160 cm high.');
  await expect(page.getByLabel('Width')).toHaveValue('40');
  await page.getByLabel('Price').fill('25');
  await create(page).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  expect(await advertsOf(member)).toMatchObject([{ tags: ['Garden'], widthCm: 40, heightCm: 150 }]);
});

test('a copy starts from an advert, and can be given away and priced again', async ({
  page,
  member,
}) => {
  const model = await member.publish({ widthCm: 140, image: await jpeg() });
  await page.goto(paths.copyAdvert(model._id));
  await expect(page.getByLabel('Width')).toHaveValue('140');
  await page.getByLabel('Free').check();
  await create(page).click();
  await expect(page).toHaveTitle('Oak table · Free · Rastro');
  const [copy] = await advertsOf(member);
  expect(copy).toMatchObject({ free: true, price: 0, widthCm: 140, images: [] });

  await page.getByRole('link', { name: 'Update' }).click();
  await page.getByLabel('Free').uncheck();
  await page.getByRole('button', { name: 'Update advert' }).click();
  await expect(page.getByLabel('Price')).toHaveAccessibleDescription(
    'Price must be a positive number',
  );
  await page.getByLabel('Price').fill('15');
  await page.getByRole('button', { name: 'Update advert' }).click();
  await expect(page).toHaveTitle('Oak table · €15 · Rastro');
});

test('thirty photos become adverts, through a reload, a bad row and a lost answer @phone', async ({
  page,
  member,
}) => {
  test.slow();
  const piece = (position: number) =>
    page.getByRole('group', { name: `Piece ${position}`, exact: true });
  await page.goto(paths.newAdvert);
  await page.getByRole('link', { name: 'Add them all at once' }).click();
  await expect(page).toHaveURL(paths.manyAdverts);
  const photos = await Promise.all(Array.from({ length: 30 }, (_, at) => photo(`${at}.jpg`)));
  await page.getByLabel('Add photos').setInputFiles(photos);
  const names = ['Sofa', 'Table lamp', 'Vase', 'Watering can'];
  for (const [at, name] of names.entries()) {
    for (let joined = 1; joined < (at < 3 ? 8 : 6); joined++)
      await piece(at + 2)
        .getByRole('button', { name: 'Same piece as above' })
        .click();
    await piece(at + 1)
      .getByLabel('Product name')
      .fill(name);
    await piece(at + 1)
      .getByLabel('Price')
      .fill(at === 1 ? 'cheap' : '12,50');
  }
  // Photos take their turns on a worker of low priority, which has no deadline.
  await expect(page.getByRole('img', { name: /^Photo / })).toHaveCount(30, { timeout: 0 });

  await page.reload();
  await expect(page.getByRole('img', { name: /^Photo / })).toHaveCount(30);
  await expect(page.getByText('Suggested from the name')).toHaveCount(4);
  await expectAccessible(page);
  await page.route('/api/adverts', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByRole('button', { name: 'Publish 4 adverts' }).click();
  await expect(page.getByText('2 pieces were not published.')).toBeVisible();
  await expect(piece(1).getByRole('alert')).toContainText('The site cannot be reached.');
  await expect(piece(2).getByLabel('Price')).toBeFocused();

  await piece(2).getByLabel('Price').fill('9');
  await page.getByRole('button', { name: 'Publish 2 adverts' }).click();
  await expect(page.getByText('4 adverts are online.')).toBeVisible();
  const published = (await advertsOf(member)).map(({ name, price, tags, images }: never) =>
    [name, price, ...(tags as []), (images as []).length].join(),
  );
  expect(published.sort()).toEqual([
    'Sofa,12.5,Forniture,8',
    'Table lamp,9,Ilumination,8',
    'Vase,12.5,Decoration,8',
    'Watering can,12.5,Garden,6',
  ]);
  await page.reload();
  await page.getByRole('button', { name: 'Add a piece without a photo' }).click();
  await expect(page.getByRole('group', { name: /^Piece / })).toHaveCount(1);
});

test('with no connection, a piece is told so and not that it lacks a category', async ({
  page,
  member,
}) => {
  await page.goto(paths.manyAdverts);
  await page.getByRole('button', { name: 'Add a piece without a photo' }).click();
  await page.context().setOffline(true);
  await page.getByLabel('Product name').fill('Sofa');
  await page.getByLabel('Price').fill('80');
  const publish = page.getByRole('button', { name: 'Publish 1 advert' });
  await publish.click();
  await expect(page.getByRole('group').getByRole('alert')).toContainText('cannot be reached');

  await page.context().setOffline(false);
  await expect(page.getByLabel('Furniture')).toBeChecked();
  await publish.click();
  await expect.poll(() => advertsOf(member)).toMatchObject([{ tags: ['Forniture'] }]);
});

test('publishing sends again the photos that a dropped connection had failed', async ({
  page,
  member,
}) => {
  await page.goto(paths.manyAdverts);
  await page.context().setOffline(true);
  await page.getByLabel('Add photos').setInputFiles([await photo()]);
  await page.getByLabel('Product name').fill('Sofa');
  await page.getByLabel('Price').fill('80');
  const publish = page.getByRole('button', { name: 'Publish 1 advert' });
  await publish.click();
  await expect(page.getByRole('group').getByRole('alert').first()).toBeFocused();

  await page.context().setOffline(false);
  await expect(page.getByLabel('Furniture')).toBeChecked();
  await publish.click();
  await expect.poll(() => advertsOf(member)).toMatchObject([{ images: [{ width: 320 }] }]);
});
