import type { Page } from '@playwright/test';
import { paths } from '@/lib/shared/paths';
import { jpeg } from '@/lib/testing/pictures';
import { uniqueWord } from './support/members';
import { cardNames } from './support/screens';
import { expect, test } from './support/test';

test.use({ javaScriptEnabled: false });

const inHead = (page: Page, selector: string) => page.locator(`head > ${selector}`);
const productOf = async (page: Page) =>
  JSON.parse((await page.locator('script[type="application/ld+json"]').textContent())!);

test('an advert describes itself, with text that stays text', async ({ page, site, newMember }) => {
  const seller = await newMember();
  const description = '</script><b>Bold</b> & "more"';
  const advert = await seller.publish({
    name: 'Sofá <i>',
    description,
    price: 7.5,
    image: await jpeg(),
  });
  const url = site.url + paths.advert(advert);

  await page.goto(url);
  await expect(page).toHaveTitle('Sofá <i> · €7.50 · Rastro');
  await expect(page.getByText(description)).toBeVisible();
  await expect(inHead(page, 'meta[name=description]')).toHaveAttribute('content', description);
  await expect(inHead(page, 'link[rel=canonical]')).toHaveAttribute('href', url);
  await expect(inHead(page, 'link[hreflang=es]')).toHaveAttribute('href', `${url}?lng=es`);
  await expect(inHead(page, 'meta[property="og:image"]')).toHaveAttribute('content', advert.image!);
  expect(await productOf(page)).toMatchObject({
    '@type': 'Product',
    description,
    offers: { price: 7.5, priceCurrency: 'EUR', availability: 'https://schema.org/InStock' },
  });

  await seller.api.patch(`/api/adverts/${advert._id}/toggle-sold`);
  await page.goto(`${url}?lng=es`);
  await expect(inHead(page, 'link[rel=canonical]')).toHaveAttribute('href', `${url}?lng=es`);
  expect((await productOf(page)).offers.availability).toBe('https://schema.org/SoldOut');

  await page.goto(paths.advert(await seller.publish({ type: 'buy' })));
  await expect(page.locator('script[type="application/ld+json"]')).toHaveCount(0);
});

test('any name has a working page, and a wrong or missing slug answers 308', async ({
  page,
  request,
  newMember,
}) => {
  const seller = await newMember();
  for (const name of ['衣柜', '???', 'Delete', 'Update']) {
    const advert = await seller.publish({ name });
    await page.goto(paths.advert(advert));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    for (const slug of ['', '/wrong']) {
      const response = await request.get(`/adverts/${advert._id}${slug}?lng=en`, {
        maxRedirects: 0,
      });
      expect([response.status(), response.headers().location]).toEqual([
        308,
        `${paths.advert(advert)}?lng=en`,
      ]);
    }
  }
});

test('what is missing ends in a real 404 with readable text @phone', async ({ page }) => {
  for (const [path, end] of [
    [`/adverts/${'0'.repeat(24)}/gone`, '/404'],
    ['/adverts/nonsense', '/404'],
    ['/users/nobody-at-all', '/404'],
    ['/no/such/page', '/no/such/page'],
  ] as const) {
    expect((await page.goto(path))!.status()).toBe(404);
    await expect(page).toHaveURL(end);
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Back to home' })).toHaveAttribute('href', '/');
  }
});

test('searching, filtering and paging need no scripts, and filtered lists are noindex @phone', async ({
  page,
  site,
  newMember,
}) => {
  const word = uniqueWord();
  const seller = await newMember();
  for (let price = 1; price <= 17; price++) await seller.publish({ name: word, price });

  await page.goto('/?page=2');
  await expect(inHead(page, 'meta[name=robots]')).toHaveCount(0);
  await expect(inHead(page, 'link[rel=canonical]')).toHaveAttribute('href', `${site.url}/?page=2`);
  await expect(inHead(page, 'link[hreflang=es]')).toHaveAttribute(
    'href',
    `${site.url}/?page=2&lng=es`,
  );
  await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();

  await page.getByRole('searchbox').fill(word);
  await page.keyboard.press('Enter');
  await expect(inHead(page, 'meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await page.getByText('Filters', { exact: true }).click();
  await page.getByLabel('Up to (€)').fill('16');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/priceMax=16/);
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(cardNames(page)).toHaveText([word]);
});

test('robots.txt leads to a sitemap that lists a new advert', async ({
  request,
  site,
  newMember,
}) => {
  const advert = await (await newMember()).publish();
  const follow = async (address: string, link: RegExp) =>
    link.exec(await (await request.get(address)).text())![1]!;
  const sitemap = await follow(
    await follow('/robots.txt', /Sitemap: (\S+)/),
    /<sitemap><loc>(.*?)</,
  );
  expect(await (await request.get(sitemap)).text()).toContain(
    `<loc>${site.url}${paths.advert(advert)}</loc>`,
  );
});
