import type { Page } from '@playwright/test';
import { paths } from '@/lib/shared/paths';
import { expectAccessible } from './support/accessibility';
import { enterRoom, say, startChat } from './support/chat';
import { press } from './support/deals';
import { expect, hydrated, test } from './support/test';

const WITHIN_A_POLL = { timeout: 15_000 };

const banner = (page: Page) => page.getByRole('region', { name: 'Whose name you act in' });

async function switchTo(page: Page, name: string) {
  await page
    .getByRole('button', { name: `Switch to ${name}` })
    .last()
    .click();
  await expect(banner(page)).toContainText(`Acting as ${name}`);
  await hydrated(page);
}

test('a shop adds a helper, who answers for it until they are removed @phone', async ({
  page,
  member: helper,
  newMember,
}) => {
  test.slow();
  const [shop, customer] = [await newMember(), await newMember()];
  const chat = await startChat(customer, shop);
  await chat.post(customer, 'Is it oak?');
  const shops = await shop.openPage();
  await shops.goto(paths.helpers);
  await shops.getByLabel('Their username').fill(helper.username);
  await press(shops, 'Add helper');
  await expect(shops.getByRole('link', { name: helper.username })).toBeVisible();
  await expectAccessible(shops);

  // As a push would lead them there.
  await page.goto(chat.room);
  await switchTo(page, shop.username);
  await say(page, 'Solid oak.');
  await expect(page.getByRole('log')).toContainText(`By ${helper.username}`);
  await expectAccessible(page);
  const customers = await customer.openPage();
  await enterRoom(customers, chat.room);
  await expect(customers.getByRole('log')).toContainText('Solid oak.');
  expect(await customers.content()).not.toContain(helper.username);

  await customers.goto(paths.about);
  await page.goto(paths.about);
  await expect(banner(page)).toContainText(`Acting as ${shop.username}`);
  await expect(banner(customers)).toHaveCount(0);
  for (const path of [paths.profile, paths.favorites, paths.searches, paths.helpers]) {
    await page.goto(path);
    expect(await page.content()).not.toContain(shop.email);
    const title = path === paths.profile ? shop.username : 'Not for helpers';
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }

  await shops.goto(paths.seller(helper.username));
  await press(shops, `Block ${helper.username}`);
  await expect(shops.getByRole('dialog')).toContainText('One of you is the other’s helper.');
  await shops.goto(paths.helpers);
  await press(shops, `Remove ${helper.username}`);
  await press(shops, 'Remove', 'dialog');
  await page.getByRole('button', { name: 'Reload' }).click(WITHIN_A_POLL);
  await expect(banner(page)).toHaveCount(0);
  await page.goto(paths.profile);
  await expect(page.getByText(helper.email, { exact: true })).toBeVisible();
});

test('a draft stays with its name, and a tab that shows the other name writes nothing', async ({
  page,
  context,
  member: helper,
  newMember,
}) => {
  const shop = await newMember();
  await shop.api.post(`/api/helpers/${helper.username}`);
  const advert = await (await newMember()).publish();
  const { chat } = await (await helper.api.get(`/api/chat/${advert._id}`)).json();
  const sent = async () =>
    (await (await helper.api.get(`/api/chat/${chat._id}/messages`)).json()).messages;
  const name = (tab: Page) => tab.getByLabel('Product name');
  await page.goto(paths.newAdvert);
  await hydrated(page);
  await name(page).fill('My own lamp');
  await enterRoom(page, paths.chatRoom(chat._id));

  const second = await context.newPage();
  await second.goto(paths.helpers);
  await switchTo(second, shop.username);
  await second.goto(paths.newAdvert);
  await hydrated(second);
  await expect(name(second)).toHaveValue('');
  await name(second).fill('The shop’s lamp');

  await say(page, 'For myself');
  await expect(page.getByRole('dialog', { name: 'This page is out of date' })).toBeVisible();
  expect(await sent()).toEqual([]);

  await second.getByRole('button', { name: 'Switch back' }).click();
  await expect(banner(second)).toContainText(`Acting as yourself, ${helper.username}`);
  await expect
    .poll(sent, WITHIN_A_POLL)
    .toMatchObject([{ text: 'For myself', sender: { username: helper.username } }]);
  await second.goto(paths.newAdvert);
  await expect(name(second)).toHaveValue('My own lamp');
  expect(await second.evaluate('JSON.stringify(localStorage)')).not.toContain('eyJhbGci');
});
