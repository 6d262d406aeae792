import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expectAccessible } from './support/accessibility';
import { bubble, enterRoom, startChat } from './support/chat';
import { offer, step, ticket } from './support/deals';
import type { Site } from './support/start-site';
import { expect, test } from './support/test';

/** Without an SMTP server, the site saves each mail as a file. */
async function subjectsMailedTo(site: Site, address: string) {
  const folder = join(site.dataDir, 'mail');
  const files = await readdir(folder).catch(() => []);
  const mails = await Promise.all(
    files.sort().map(async (file) => simpleParser(await readFile(join(folder, file)))),
  );
  return mails.filter(({ to }) => [to].flat()[0]?.text === address).map(({ subject }) => subject);
}

test('a visitor reports an advert, and the operator removes and reinstates it', async ({
  page,
  site,
  newMember,
}) => {
  const seller = await newMember();
  const advert = await seller.publish({ name: 'Stolen bench' });
  const advertPath = `/adverts/${advert._id}/stolen-bench`;
  const reporter = `rita-${advert._id}@example.com`;
  const statusOfAdvert = async () =>
    (await page.request.get(advertPath, { maxRedirects: 0 })).status();

  await page.goto(advertPath);
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Report/ })
    .click();
  await page.getByLabel('Tell us what you saw').fill('It was taken from my garden.');
  await page.waitForFunction(() => Object.values(sessionStorage).join().includes('my garden'));
  await page.reload();
  await expect(page.getByText('What you typed is back.')).toBeVisible();
  await page.getByRole('button', { name: 'Send report' }).click();
  await expect(page.getByText('Confirm that you are reporting in good faith.')).toBeVisible();
  await expect(page.getByLabel('Scam or fraud')).toBeFocused();
  await expectAccessible(page);

  await page.getByLabel('Illegal or stolen goods').check();
  await page.getByLabel('Your name').fill('Rita Gil');
  await page.getByLabel('Your email').fill(reporter);
  await page.getByLabel('I believe in good faith').check();
  await page.getByRole('button', { name: 'Send report' }).click();
  await expect(page.getByText(`no receipt goes to ${reporter}`)).toBeVisible();
  expect((await site.run(['reports'])).stdout).toContain('It was taken from my garden.');

  expect(await statusOfAdvert()).toBe(200);
  const removal = await site.run(['remove-advert', advert._id, '--reason', 'Stolen goods.']);
  expect(removal).toMatchObject({ code: 0, stdout: expect.stringContaining('Advert removed') });
  await expect.poll(statusOfAdvert, { timeout: 1000 }).not.toBe(200);
  await expect
    .poll(() => subjectsMailedTo(site, reporter))
    .toEqual(['We have received your report', 'The decision on your report']);
  await expect
    .poll(() => subjectsMailedTo(site, seller.email))
    .toContain('Your advert has been removed');
  const desk = await seller.openPage();
  await desk.goto('/myAdverts');
  await expect(desk.getByText('operator has removed one of your adverts.')).toBeVisible();

  await site.run(['reinstate-advert', advert._id]);
  await expect.poll(statusOfAdvert, { timeout: 1000 }).toBe(200);
});

test('a member reports a message, and sees what the operator will get', async ({
  page,
  site,
  member,
  newMember,
}) => {
  const seller = await newMember();
  const { room, post } = await startChat(member, seller);
  await post(member, 'May I see it?');
  await post(seller, 'Send 20 for petrol and I will bring it over');
  await post(seller, 'Afterwards');
  await enterRoom(page, room);
  await bubble(page, 'petrol').getByRole('link', { name: 'Report this message' }).click();
  await expect(page.getByText('this message and the one before it')).toBeVisible();
  await expect(page.getByRole('figure').getByRole('listitem')).toHaveText([/May I/, /petrol/]);
  await expectAccessible(page);

  await page.getByLabel('Scam or fraud').check();
  await page.getByLabel('Tell us what you saw').fill('Money first.');
  await page.getByLabel('Your name').fill('Rita Gil');
  await page.getByLabel('I believe in good faith').check();
  await page.getByRole('button', { name: 'Send report' }).click();
  await page.getByRole('link', { name: 'Go back' }).click();
  await expect(page).toHaveURL(room);
  const { stdout } = await site.run(['reports']);
  expect(stdout).toContain('Send 20 for petrol');
  expect(stdout).not.toContain('Afterwards');
});

test('an advert and a pickup address get the scam note', async ({ page, member, newMember }) => {
  const seller = await newMember();
  const advert = await seller.publish({ description: 'Solid oak. Send 30 to hold it.' });
  await page.goto(`/adverts/${advert._id}`);
  await expect(page.getByRole('note')).toContainText('Money sent in advance');

  const deal = await step(seller, await offer(member, advert), 'accept');
  await step(seller, deal, 'set-address', { address: 'Pay a 50 € deposit first at this link' });
  for (const path of [`/deals/${deal._id}`, `/chat/advert/${advert._id}`]) {
    await page.goto(path);
    await expect(ticket(page).getByRole('note')).toContainText('no payment or delivery service');
  }
});

test('a suspended member is logged out', async ({ page, site, member }) => {
  const unexplained = await site.run(['suspend-user', member.username, '--reason', ' ']);
  expect(unexplained).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Give the reason'),
  });

  await site.run(['suspend-user', member.username, '--reason', 'Repeated scams.']);
  await page.goto('/my-profile');
  await expect(page.getByRole('heading', { name: 'Restricted Access' })).toBeVisible();
});

test('a member blocks from a page, and unblocks in the profile @phone', async ({
  page,
  member,
  newMember,
}) => {
  const pest = await newMember();
  const advert = await member.publish({ name: 'Teak shelf' });
  const openChat = async () => (await pest.api.get(`/api/chat/${advert._id}`)).status();

  await page.goto(`/users/${pest.username}`);
  await page.getByRole('button', { name: `Block ${pest.username}` }).click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Block' })).toBeEnabled();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Block' }).click();
  await expect(page.getByRole('button', { name: `Unblock ${pest.username}` })).toBeVisible();
  expect(await openChat()).toBe(403);

  await page.goto('/my-profile');
  await page.getByRole('button', { name: `Unblock ${pest.username}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Unblock' }).click();
  await expect(page.getByText('You have not blocked anyone.')).toBeVisible();
  expect(await openChat()).toBe(200);
});

test('the four pages read in both languages, and track nobody', async ({ page, context, site }) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const titles = {
    '/about': ['About us', 'Quiénes somos'],
    '/contact': ['Contact', 'Contacto'],
    '/privacy': ['Privacy', 'Privacidad'],
    '/safety': ['Safety tips', 'Consejos de seguridad'],
  };
  await page.goto('/');
  for (const [path, [english, spanish]] of Object.entries(titles)) {
    for (const [lng, title] of Object.entries({ en: english!, es: spanish! })) {
      await page.goto(`${path}?lng=${lng}`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      // A message that cannot be worded shows its key instead.
      await expect(page.getByRole('main')).not.toContainText(/pages\.\w+\./);
    }
    await expectAccessible(page);
  }

  expect([...origins]).toEqual([site.url]);
  expect((await context.cookies()).map(({ name }) => name)).toEqual(['lng']);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    'lng',
    'lng-chosen',
  ]);
});

test("Contact gives the operator's details, or says that there are none @processes", async ({
  page,
  startSite,
}) => {
  await page.goto('/contact');
  await expect(page.getByText('has not published a contact address')).toBeVisible();

  const named = await startSite({
    OPERATOR_NAME: 'Muebles & Cía',
    OPERATOR_EMAIL: 'hola@example.com',
  });
  await page.goto(`${named.url}/contact`);
  await expect(page.getByRole('main').getByText('Muebles & Cía')).toBeVisible();
  await expect(
    page.getByRole('main').getByRole('link', { name: 'hola@example.com' }),
  ).toHaveAttribute('href', 'mailto:hola@example.com');
});

test('the chat list warns of a suspect message, and only its reader', async ({
  page,
  member,
  newMember,
}) => {
  const buyer = await newMember();
  const { chat } = await (await buyer.api.get(`/api/chat/${(await member.publish())._id}`)).json();
  const data = { text: 'Verify your account at https://rastro-support.example' };
  await buyer.api.post(`/api/chat/${chat._id}/message`, { data });
  await page.goto('/my-chats');
  await expect(page.getByText(data.text)).toContainText('Take care');

  const senders = await buyer.openPage();
  await senders.goto('/my-chats');
  await expect(senders.getByText(data.text)).not.toContainText('Take care');
});
