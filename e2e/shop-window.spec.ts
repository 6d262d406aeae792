import type { Page } from '@playwright/test';
import { paths } from '@/lib/shared/paths';
import { uniqueWord } from './support/members';
import { cardNames } from './support/screens';
import { expect, test } from './support/test';

const namesOn = (page: Page, shelf: string) =>
  page.locator(`#${shelf}`).getByRole('heading', { level: 3 });

test('an advert leads on to others, which come first once it is sold @phone', async ({
  page,
  startSite,
  newMember,
}) => {
  const { url } = await startSite();
  const [seller, other] = [await newMember({ url }), await newMember({ url })];
  const sofa = await seller.publish({ name: 'Green sofa <b>' });
  await seller.publish({ name: 'Floor lamp' });
  await other.publish({ name: 'Sofá de cuero' });
  await other.publish({ name: 'Sofa cover' });
  const headings = page.getByRole('heading', { name: /^(Green sofa|Similar|More from)/ });

  await page.goto(url + paths.advert(sofa));
  await expect(headings).toHaveText([sofa.name, 'More from this seller', 'Similar adverts']);
  await expect(namesOn(page, 'more')).toHaveText(['Floor lamp']);
  await expect(namesOn(page, 'similar')).toHaveText(['Sofá de cuero']);

  await expect(await seller.api.patch(`/api/adverts/${sofa._id}/toggle-sold`)).toBeOK();
  await page.reload();
  await expect(page.getByText('“Green sofa <b>” has been sold, but these')).toBeInViewport();
  await expect(headings).toHaveText(['Similar adverts', sofa.name, 'More from this seller']);
});

test('a removed advert ends at /404, which offers to look for its like', async ({
  page,
  newMember,
}) => {
  const [seller, word] = [await newMember(), uniqueWord()];
  const removed = await seller.publish({ name: `Mesa ${word}` });
  await seller.publish({ name: `${word} table` });
  await page.goto(paths.seller(seller.username));
  await expect(await seller.api.delete(`/api/adverts/${removed._id}`)).toBeOK();

  const byLink = () => page.getByRole('link', { name: removed.name }).first().click();
  for (const arrive of [byLink, () => page.goto(paths.advert(removed))]) {
    await arrive();
    await expect(page).toHaveURL('/404');
    await expect(page.getByText('This advert is gone.')).toBeVisible();
    await expect(page.getByLabel('Look for something like it')).toHaveValue(`mesa ${word}`);
    await page.context().clearCookies();
  }
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(cardNames(page)).toHaveText([`${word} table`]);
});

test("sharing opens the system's sheet, or else offers the link and WhatsApp", async ({
  page,
  site,
  newMember,
}) => {
  const advert = await (await newMember()).publish({ name: 'Table & chairs' });
  const address = expect.stringContaining(site.url + paths.advert(advert));
  const share = page.getByRole('button', { name: 'Share' });
  const panel = page.getByRole('dialog', { name: 'Share' });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(paths.advert(advert));

  await page.evaluate(() => Object.assign(navigator, { share: undefined }));
  await share.click();
  await panel.getByRole('button', { name: 'Copy link' }).click();
  await expect(panel).toContainText('Link copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toEqual(address);
  const href = await panel.getByRole('link', { name: 'WhatsApp' }).getAttribute('href');
  const text = new URL(href!).searchParams.get('text');
  expect([text, text]).toEqual([expect.stringContaining(advert.name), address]);
  await panel.getByRole('button', { name: 'Done' }).click();

  const shared: ShareData[] = [];
  await page.exposeFunction('openSheet', (data: ShareData) => void shared.push(data));
  await page.evaluate('navigator.share = openSheet, 0');
  await share.click();
  await expect.poll(() => shared).toMatchObject([{ url: address }]);
  await expect(panel).toBeHidden();
});

test("a phone's bottom bar gives way to an advert's price and actions", async ({ newMember }) => {
  const [seller, buyer] = [await newMember(), await newMember()];
  const advert = await seller.publish({ description: 'Solid oak.\n'.repeat(80) });
  const page = await buyer.openPage({ viewport: { width: 375, height: 720 }, hasTouch: true });
  const bar = page.getByRole('navigation', { name: 'Shortcuts' });

  await page.goto(paths.home);
  await bar.getByRole('link', { name: 'Favorites' }).tap();
  await expect(page).toHaveURL(paths.favorites);
  await expect(bar.locator('[aria-current=page]')).toHaveText('Favorites');

  await page.goto(paths.advert(advert));
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(page.getByRole('link', { name: `Chat with ${seller.username}` })).toBeInViewport();
  await expect(bar).toBeHidden();

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(paths.home);
  await expect(bar).toBeHidden();
});

test("a name in the other language has a summary, and the seller's text its language", async ({
  page,
  newMember,
}) => {
  const seller = await newMember();
  const [name, description] = ['Mesita de noche de roble', 'Con dos cajones y sin golpes.'];
  const advert = await seller.publish({ name, description });
  const summary = page.getByText('Bedside table · oak').first();

  await page.goto(paths.seller(seller.username));
  await expect(summary).toBeVisible();
  await expect(cardNames(page)).toHaveAttribute('lang', 'es');
  await page.goto(paths.advert(advert));
  await expect(page.getByText('Summary: Bedside table · oak')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveAttribute('lang', 'es');
  await expect(page.getByText(description)).toHaveAttribute('lang', 'es');

  await page.goto(`${paths.advert(advert)}?lng=es`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.getByRole('article').first().getByText('Resumen')).toHaveCount(0);
});
