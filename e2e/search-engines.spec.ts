import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { paths } from '@/lib/shared/paths';
import { jpeg } from '@/lib/testing/pictures';
import { expectAccessible } from './support/accessibility';
import { uniqueWord } from './support/members';
import { cardNames, menu } from './support/screens';
import { expect, test } from './support/test';

test.use({ javaScriptEnabled: false });

const inHead = (page: Page, selector: string) => page.locator(`head > ${selector}`);
const dataOf = async (page: Page) =>
  JSON.parse((await page.locator('script[type="application/ld+json"]').textContent())!);

test('an advert describes itself, with text that stays text', async ({ page, site, newMember }) => {
  const seller = await newMember();
  const description = '</script><b>Bold</b> & "more"';
  const advert = await seller.publish({
    name: 'Sofá <i>',
    description,
    price: 7.5,
    condition: 'for-parts',
    image: await jpeg(),
  });
  const url = site.url + paths.advert(advert);

  await page.goto(url);
  await expect(page).toHaveTitle('Sofá <i> · €7.50 · Rastro');
  await expect(page.getByText(description)).toBeVisible();
  await expect(inHead(page, 'meta[name=description]')).toHaveAttribute('content', description);
  await expect(inHead(page, 'link[rel=canonical]')).toHaveAttribute('href', url);
  await expect(inHead(page, 'link[hreflang=es]')).toHaveAttribute('href', `${url}?lng=es`);
  const preview = (await inHead(page, 'meta[property="og:image"]').getAttribute('content'))!;
  const picture = await page.request.get(preview);
  expect(picture.headers()['content-type']).toBe('image/jpeg');
  expect(await sharp(await picture.body()).metadata()).toMatchObject({
    format: 'jpeg',
    width: 1200,
    height: 630,
  });
  expect(await dataOf(page)).toMatchObject({
    '@type': 'Product',
    description,
    offers: {
      price: 7.5,
      priceCurrency: 'EUR',
      availability: 'https://schema.org/InStock',
      itemCondition: 'https://schema.org/UsedCondition',
    },
  });

  await seller.api.patch(`/api/adverts/${advert._id}/toggle-sold`);
  await page.goto(`${url}?lng=es`);
  await expect(inHead(page, 'link[rel=canonical]')).toHaveAttribute('href', `${url}?lng=es`);
  expect((await dataOf(page)).offers.availability).toBe('https://schema.org/SoldOut');

  for (const noProduct of [{ type: 'buy', image: await jpeg() }, { name: 'With no picture' }]) {
    await page.goto(paths.advert(await seller.publish(noProduct)));
    await expect(page.locator('script[type="application/ld+json"]')).toHaveCount(0);
  }

  await seller.api.delete(`/api/adverts/${advert._id}`);
  expect((await page.request.get(preview)).status()).toBe(404);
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
  await page.getByLabel('Maximum price').fill('16');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/priceMax=16/);
  await page.getByText('Filters', { exact: true }).click();
  await page.getByLabel('Fits in').selectOption('My own measures…');
  await expect(page.getByLabel('Width')).toBeVisible();
  await page.getByRole('button', { name: 'Apply filters' }).click();
  await expect(page).toHaveURL(/fitsIn=own/);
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
  // From any other folder, it could not list the adverts.
  expect(new URL('.', sitemap).pathname).toBe('/');
  expect(await (await request.get(sitemap)).text()).toContain(
    `<loc>${site.url}${paths.advert(advert)}</loc>`,
  );
  expect((await request.get(sitemap.replace('/sitemap-', '/sitemaps/'))).status()).toBe(404);
});

test('every crawler finds the title, the canonical and the preview in the head', async ({
  request,
  newMember,
}) => {
  const seller = await newMember();
  const advert = await seller.publish();
  const pages = [
    paths.home,
    paths.advert(advert),
    paths.seller(seller.username),
    '/segunda-mano/mesas',
  ];
  const crawlers = [
    'Googlebot/2.1',
    'bingbot/2.0',
    'WhatsApp/2.23',
    'facebookexternalhit/1.1',
    'Unheard-of/1',
    '',
  ];
  for (const path of pages) {
    for (const [at, crawler] of crawlers.entries()) {
      // An address of its own, so that each has the page rendered.
      const response = await request.get(`${path}?from=${at}`, {
        headers: { 'user-agent': crawler },
      });
      const [head] = (await response.text()).split('</head>');
      for (const tag of [
        '<title>',
        'rel="canonical"',
        'property="og:title"',
        'property="og:image"',
      ])
        expect(head, `${path} for ${crawler}`).toContain(tag);
    }
  }
});

test.describe('with scripts', () => {
  test.use({ javaScriptEnabled: true });

  test('a kind in a town has a page in each language, listed from its fifth advert @phone', async ({
    page,
    startSite,
    newMember,
  }) => {
    const { url } = await startSite();
    const seller = await newMember({ url });
    const publish = async (town: string, name: string, price: number) => {
      const { results } = await (await seller.api.get(`/api/places?q=${town}`)).json();
      return seller.publish({ name, price, placeId: results[0].id });
    };
    const [spanish, english] = [
      `${url}/segunda-mano/sofas/valencia`,
      `${url}/second-hand/sofas/valencia`,
    ];
    const heading = page.getByRole('heading', { level: 1 });
    for (const price of [40, 50, 60, 70]) await publish('Valencia', 'Sofá cama', price);

    await page.goto(spanish);
    await expect(heading).toHaveText('Sofás de segunda mano en Valencia');
    await expect(inHead(page, 'meta[name=robots]')).toHaveAttribute('content', /noindex/);

    const fifth = await publish('Valencia', 'Green velvet sofa bed', 300);
    for (let made = 0; made < 5; made++) await publish('Torrent', 'Sofá', 90);
    const sitemap = async () => (await page.request.get(`${url}/sitemap-shelves-1.xml`)).text();
    await expect.poll(sitemap, { timeout: 15_000 }).toContain('/sofas/torrent</loc>');
    expect(await sitemap()).toContain(
      `<loc>${spanish}</loc><xhtml:link rel="alternate" hreflang="en" href="${english}"/>`,
    );
    expect(await (await page.request.get(`${url}/sitemap.xml`)).text()).toContain(
      '/sitemap-shelves-1.xml<',
    );

    await page.reload();
    await expect(page).toHaveTitle('Sofás de segunda mano en Valencia · Rastro');
    await expect(page.getByText('5 anuncios, de 40 € a 300 €')).toBeVisible();
    await expect(inHead(page, 'meta[name=robots]')).toHaveCount(0);
    await expect(inHead(page, 'link[rel=canonical]')).toHaveAttribute('href', spanish);
    await expect(inHead(page, 'link[hreflang=en]')).toHaveAttribute('href', english);
    await expect(page.getByRole('link', { name: 'Sofás cama 5' })).toHaveAttribute(
      'href',
      '/segunda-mano/sofas-cama/valencia',
    );
    expect((await dataOf(page)).itemListElement.map(({ name }: { name: string }) => name)).toEqual([
      'Segunda mano',
      'Muebles',
      'Sofás',
      'Provincia de Valencia',
      'Valencia',
    ]);
    await expectAccessible(page);
    // Only a shared page has one.
    expect((await page.request.get(spanish)).headers().etag).toBeDefined();

    await page.getByRole('link', { name: 'Sofás en Torrent 5' }).click();
    await expect(page.getByText('5 anuncios, por 90 €')).toBeVisible();
    await (await menu(page)).getByRole('link', { name: 'English' }).click();
    await expect(page).toHaveURL(`${url}/second-hand/sofas/torrent`);
    await expect(heading).toHaveText('Second-hand sofas in Torrent');

    await page.goto(url + paths.advert(fifth));
    await page.getByRole('link', { name: 'Sofa beds in Valencia 5' }).click();
    await expect(page).toHaveURL(`${url}/second-hand/sofa-beds/valencia`);
    await page.goto(url);
    await page.getByRole('link', { name: 'All kinds' }).click();
    await expect(page).toHaveURL(`${url}/second-hand`);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Sofas 10' }).click();
    await expect(cardNames(page)).toHaveCount(10);
    expect((await page.goto(`${url}/second-hand/sofas/atlantis`))!.status()).toBe(404);
  });
});
