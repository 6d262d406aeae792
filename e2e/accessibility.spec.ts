import { paths } from '@/lib/shared/paths';
import { jpeg } from '@/lib/testing/pictures';
import { expectAccessible } from './support/accessibility';
import { uniqueWord } from './support/members';
import { menu } from './support/screens';
import { expect, test } from './support/test';

// The phone reads Spanish, whose longer words are the harder fit, and the desktop English.
test.use({ locale: ({ hasTouch }, use) => use(hasTouch ? 'es-ES' : 'en-GB') });

const LONGEST = {
  name: 'W'.repeat(100),
  description: 'W'.repeat(2000),
  price: 999999.99,
  widthCm: 80,
  depthCm: 40,
  heightCm: 75,
};
const longestName = () => uniqueWord().padEnd(30, 'W');

test("a visitor's screens @phone", async ({ page, newMember }) => {
  test.slow();
  const seller = await newMember({ username: longestName() });
  const advert = await seller.publish({ ...LONGEST, image: await jpeg() });
  const screens = [
    '/?priceMin=999999&tag=Forniture',
    `/adverts?name=${uniqueWord()}&maxWidth=wide`,
    paths.advert(advert),
    paths.seller(seller.username),
    paths.login,
    paths.register,
    paths.forgotPassword,
    paths.resetPassword('token'),
    paths.notFound,
    paths.profile,
  ];
  for (const path of screens) {
    await page.goto(path);
    await expectAccessible(page);
  }
});

test("a member's screens @phone", async ({ page, newMember, context }) => {
  test.slow();
  const member = await newMember({ username: longestName() });
  await member.logIn(context);
  const own = await member.publish({ ...LONGEST, image: await jpeg() });
  await member.api.patch(`/api/adverts/${own._id}/toggle-sold`);
  const other = await (
    await newMember({ username: longestName() })
  ).publish({ ...LONGEST, type: 'buy' });
  await member.api.post(`/api/favorites/${other._id}`);

  const screens = [
    paths.advert(own),
    paths.advert(other),
    paths.updateAdvert(own._id),
    paths.deleteAdvert(own._id),
    paths.myAdverts,
    paths.sellingOptions,
    paths.imports,
    paths.deals,
    paths.notifications,
    paths.favorites,
    paths.profile,
  ];
  for (const path of screens) {
    await page.goto(path);
    await expectAccessible(page);
  }

  await page.goto(paths.newAdvert);
  await page.locator('button[type=submit]').click();
  await expect(page.locator('[aria-invalid=true]').first()).toBeFocused();
  await expectAccessible(page);
  await (await menu(page)).getByRole('button').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
});

test('the keyboard skips to the content, turns a card and opens it', async ({
  page,
  newMember,
}) => {
  const seller = await newMember();
  await seller.publish();
  await page.goto(paths.seller(seller.username));
  for (const key of ['Tab', 'Enter', 'Tab', 'Tab']) await page.keyboard.press(key);
  await expect(page.getByRole('article').getByRole('link').first()).toBeFocused();
  await expect(page.getByText('Seats six.').locator('..')).toHaveCSS('rotate', /^(y )?0deg$/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oak table');
});
