import type { Page } from '@playwright/test';
import { paths } from '@/lib/shared/paths';
import { jpeg } from '@/lib/testing/pictures';
import { uniqueWord } from './support/members';
import { alertOf, cardNames } from './support/screens';
import { expect, test } from './support/test';

async function fillAdvert(page: Page) {
  await page.getByLabel('Product name').fill('Oak bench');
  await page.getByLabel('Description').fill('Two seats.');
  await page.getByLabel('Price').fill('1,200');
  await page.getByLabel('Garden').check();
}

async function publishAndLoseTheAnswer(page: Page) {
  await page.goto('/adverts/new');
  await fillAdvert(page);
  await page.route('/api/adverts', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByRole('button', { name: 'Create advert' }).click();
}

test('a failed validation and a reload keep the photo and the text, and a double click publishes once @phone', async ({
  page,
  member,
}) => {
  await page.goto('/adverts/new');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'bench.jpg', mimeType: 'image/jpeg', buffer: await jpeg() });
  const submit = page.getByRole('button', { name: 'Create advert' });
  await submit.click();
  await expect(page.getByLabel('Product name')).toBeFocused();
  await expect(page.getByLabel('Product name')).toHaveAccessibleDescription('Name is required.');
  await expect(page.getByLabel('Description')).toHaveAccessibleDescription(
    'Description is required.',
  );
  await expect(page.getByLabel('Price')).toHaveAccessibleDescription(
    'Price must be greater than 0.',
  );
  await expect(page.getByLabel('Garden')).toHaveAccessibleDescription(
    'Please select at least one category.',
  );

  await fillAdvert(page);
  await page.getByText('More details').click();
  await page.getByLabel('Width').fill('120,5');
  await page.getByRole('combobox', { name: 'Town' }).fill('sevil');
  await page
    .getByRole('option', { name: /^Sevilla / })
    .first()
    .click();
  await page.waitForFunction(() => /"photos":\[\{/.test(Object.values(localStorage).join()));
  await page.reload();
  await expect(page.getByLabel('Width')).toHaveValue('120,5');

  const sent = page.waitForRequest('/api/adverts');
  await submit.dblclick();
  expect((await sent).headers()['content-type']).toMatch(/^multipart\/form-data/);
  await expect(page).toHaveURL(/oak-bench$/);
  expect((await (await member.api.get('/api/myAdverts')).json()).results).toMatchObject([
    {
      price: 1200,
      tags: ['Garden'],
      widthCm: 120.5,
      place: { name: 'Sevilla' },
      images: [{ width: 320 }],
    },
  ]);
  await page.goto('/adverts/new');
  await expect(page.getByLabel('Product name')).toHaveValue('');
});

test('a lost answer is reported, and trying again after an edit publishes once, edited', async ({
  page,
  member,
}) => {
  await publishAndLoseTheAnswer(page);
  await expect(alertOf(page)).toHaveText(
    'An error occurred while creating the advert. Please try again later. The site cannot be reached. Check your connection and try again. Create Error',
  );
  await page.getByLabel('Price').fill('90');
  await page.getByRole('button', { name: 'Create advert' }).click();
  await expect(page).toHaveURL(/oak-bench$/);
  const { results } = await (await member.api.get('/api/myAdverts')).json();
  expect(results).toMatchObject([{ price: 90 }]);
});

for (const [name, description, answer, published] of [
  ['Oak bench', 'Two seats.', '', ['Oak bench']],
  ['Oak benches', 'Two seats.', 'Yes, update it', ['Oak benches']],
  ['Oak stool', 'One seat.', 'No, publish this one too', ['Oak stool', 'Oak bench']],
  ['Pine desk', 'One drawer.', '', ['Pine desk', 'Oak bench']],
] as const) {
  test(`a draft restored after a lost answer and sent as "${name}" leaves ${published}`, async ({
    page,
    member,
  }) => {
    await publishAndLoseTheAnswer(page);
    await expect(alertOf(page)).toBeVisible();

    await page.reload();
    await expect(page.getByLabel('Product name')).toHaveValue('Oak bench');
    await page.getByLabel('Product name').fill(name);
    await page.getByLabel('Description').fill(description);
    await page.getByRole('button', { name: 'Create advert' }).click();
    if (answer) await page.getByRole('button', { name: answer }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    const { results } = await (await member.api.get('/api/myAdverts')).json();
    expect(results).toMatchObject(published.map((name) => ({ name })));
  });
}

test('a login that ends in mid-form loses nothing', async ({ page, member }) => {
  await page.goto('/adverts/new');
  await fillAdvert(page);
  await member.api.post('/api/logout');
  await page.getByRole('button', { name: 'Create advert' }).click();
  await expect(alertOf(page).getByRole('link', { name: /Log in again/ })).toBeVisible();
  await page.request.post('/api/login', {
    data: { username: member.username, password: member.password },
  });
  await page.getByRole('button', { name: 'Create advert' }).click();
  await expect(page).toHaveURL(/oak-bench$/);
});

test('the owner updates, reserves, sells, undoes both and deletes @phone', async ({
  page,
  member,
}) => {
  const advert = await member.publish({ image: await jpeg(), price: 7.5, heightCm: 75 });
  await page.goto('/myAdverts');
  await cardNames(page).click();
  await page.getByRole('link', { name: 'Update' }).click();
  await page.getByLabel('Product name').fill('');
  await page.getByRole('button', { name: 'Update advert' }).click();
  await expect(page.getByLabel('Product name')).toHaveAccessibleDescription('Name is required');
  await page.getByLabel('Product name').fill('Pine table');
  await page.getByRole('button', { name: 'Update advert' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pine table');
  expect((await (await member.api.get(`/api/adverts/${advert._id}`)).json()).results).toMatchObject(
    { image: advert.image, price: 7.5, heightCm: 75 },
  );

  for (const [button, status] of [
    ['Reserve', 'Reserved'],
    ['Mark as sold', 'Sold'],
    ['Mark as available', 'Reserved'],
    ['Cancel reservation', 'Available'],
  ] as const) {
    await page.getByRole('button', { name: button, exact: true }).click();
    await expect(page.getByText(status, { exact: true }).first()).toBeVisible();
    await expect(page.getByRole('button', { name: /reserv/i })).toHaveCount(
      status === 'Sold' ? 0 : 1,
    );
  }

  await page.getByRole('link', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page).toHaveURL('/my-profile');
  await expect(page.getByText('You have not published anything yet.')).toBeVisible();
});

test("another member can chat and keep it, but gets no owner's controls or forms @phone", async ({
  page,
  member,
  newMember,
}) => {
  const seller = await newMember();
  const advert = await seller.publish();
  await page.goto(paths.advert(advert));
  await expect(page.getByRole('link', { name: `Chat with ${seller.username}` })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Add to favorites', exact: true })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Mark as sold' })).toBeHidden();

  for (const path of [paths.updateAdvert(advert._id), paths.deleteAdvert(advert._id)]) {
    await page.goto(path);
    await expect(page.getByText('Only its owner can change this advert.')).toBeVisible();
    await expect(page.locator('form')).toHaveCount(0);
  }
  // Named so that no other test's Wanted advert offers a chat under it.
  await page.goto(paths.advert(await member.publish({ name: uniqueWord() })));
  await expect(page.getByRole('link', { name: /^Chat with/ })).toBeHidden();
});

test('"Will it fit?" answers on an advert with measures @phone', async ({ page, member }) => {
  await page.goto(
    paths.advert(await member.publish({ widthCm: 240, depthCm: 230, heightCm: 235 })),
  );
  await page.getByRole('heading', { name: 'Will it fit?' }).click();
  await expect(page.locator('details').getByText(/^No\b/).first()).toBeVisible();

  await page.goto(paths.advert(await member.publish({ widthCm: 300, depthCm: 90, heightCm: 60 })));
  await page.getByRole('heading', { name: 'Will it fit?' }).click();
  await expect(page.getByText('Yes, it goes through')).toBeVisible();
  await page.getByRole('radio', { name: 'Lift' }).check();
  await expect(page.getByText('No, it will not fit in the lift')).toBeVisible();
});
