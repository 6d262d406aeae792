import { bubble, enterRoom, expectTexts, say, startChat } from './support/chat';
import { expect, test } from './support/test';

test('unsent messages leave from other pages, once and in order, with two tabs open', async ({
  page,
  context,
  member,
  newMember,
}) => {
  const seller = await newMember();
  const { room } = await startChat(member, seller);
  await context.route('**/message', (route) => route.abort());
  await enterRoom(page, room);
  for (const text of ['One', 'Two', 'Three']) await say(page, text);
  await expect(bubble(page, 'One')).toContainText('It will be sent by itself');
  await page.getByRole('link', { name: 'Back to my chats' }).click();
  await expect(page.getByText('Not sent: One')).toBeVisible();
  await (await context.newPage()).goto('/');

  const sellers = await enterRoom(await seller.openPage(), room);
  await context.unroute('**/message');
  await expect(bubble(sellers, 'Three')).toBeVisible({ timeout: 10_000 });
  await expectTexts([sellers], ['One', 'Two', 'Three']);
  await expect(page.getByText('You: Three')).toBeVisible();
});

test('an unsent message does not leave under the login of the next member', async ({
  page,
  context,
  member,
  newMember,
}) => {
  const seller = await newMember();
  const { room } = await startChat(member, seller);
  await context.route('**/message', (route) => route.abort());
  await enterRoom(page, room);
  await say(page, 'Mine');
  await page.goto('/about');
  await page.waitForEvent('requestfailed', (request) => request.url().endsWith('/message'));

  await seller.logIn(context);
  await context.unroute('**/message');
  expect((await page.waitForResponse('**/message')).status()).toBe(401);
  await member.logIn(context);
  expect((await page.waitForResponse('**/message')).status()).toBe(201);
});
