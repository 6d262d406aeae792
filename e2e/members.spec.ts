import { request, type Page } from '@playwright/test';
import { io } from 'socket.io-client';
import { paths } from '@/lib/shared/paths';
import { addressOf, appRoutes } from '@/lib/testing/app-routes';
import { jpeg } from '@/lib/testing/pictures';
import { expectAccessible } from './support/accessibility';
import { uniqueWord } from './support/members';
import { logIn, savedMail } from './support/screens';
import { expect, hydrated, test } from './support/test';

const PASSWORD = 'walnut sideboard 1962';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const dialog = (page: Page) => page.getByRole('dialog', { name: 'Restricted Access' });

async function register(page: Page, username: string, email: string) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await press(page, 'Register');
}

/** What a socket that sends every event at once is told. */
function socketRefusal(url: string, token?: string) {
  const socket = io(url, { transports: ['websocket'], reconnection: false, auth: { token } });
  return new Promise((resolve) => {
    socket.on('connect', () => resolve('connected')).onAny(resolve);
    socket.on('connect_error', (error) => resolve(Reflect.get(error, 'data')?.code));
    for (const event of ['joinChat', 'followChats', 'sendMessage']) socket.emit(event, {});
  }).finally(() => socket.disconnect());
}

test('a running site is closed to visitors, in both processes and from a warm cache @processes', async ({
  startSite,
  newMember,
}) => {
  test.slow();
  const one = await startSite();
  const other = await startSite({ MONGODB_URI: one.env.MONGODB_URI, APP_URL: one.url });
  const seller = await newMember({ url: one.url });
  const secret = uniqueWord();
  const advert = await seller.publish({ name: `Lamp ${secret}`, image: await jpeg() });
  const visitor = await request.newContext();

  const html = await (await visitor.get(one.url + paths.advert(advert))).text();
  const files = [
    /\/previews\/[^"]+/.exec(html)![0],
    new URL(advert.images[0]!.url).pathname,
    paths.feed(),
    '/sitemap.xml',
  ];
  const pages = [paths.home, paths.adverts, paths.seller(seller.username)];
  for (const { url } of [one, other])
    for (const path of [...files, ...pages]) await expect(await visitor.get(url + path)).toBeOK();

  expect(await one.run(['site', 'set', 'visibility', 'members'])).toMatchObject({ code: 0 });
  for (const { url } of [one, other]) {
    await expect.poll(async () => (await visitor.get(`${url}/api/adverts`)).status()).toBe(401);
    for (const path of [...files, ...pages]) {
      const shown = await seller.api.get(url + path);
      await expect(shown).toBeOK();
      expect(shown.headers()['cache-control']).toMatch(/^private/);
      const kept = await visitor.get(url + path);
      if (files.includes(path)) expect(kept.status(), path).toBe(401);
      else expect(await kept.text(), path).toContain('<h1 id="restricted">');
    }
    expect(await socketRefusal(url)).toBe('UNAUTHORIZED');
    expect(await socketRefusal(url, seller.token)).toBe('connected');
  }

  // The address itself may come back in an answer, so the secret is in none.
  const values = { id: advert._id, advertId: advert._id, username: seller.username };
  for (const { route } of appRoutes) {
    const path = addressOf(route, values);
    for (const headers of [{}, { rsc: '1' }] as Record<string, string>[]) {
      const answer = await visitor.get(other.url + path, { headers });
      const text = await answer.text();
      expect(answer.status(), path).toBeLessThan(500);
      expect(answer.headers()['cache-control'], path).toMatch(/^private/);
      for (const hidden of [secret, seller.username, advert.images[0]!._id])
        expect(text.includes(hidden) && !path.includes(hidden), path).toBe(false);
    }
  }
  expect(await (await visitor.get(`${one.url}/robots.txt`)).text()).toMatch(/Disallow: \/\s*$/);
});

test('a campus closes its site, and people join by address and by invitation @processes', async ({
  browser,
  page: operator,
  startSite,
  newMember,
}) => {
  test.slow();
  const site = await startSite();
  const seller = await newMember({ url: site.url });
  const advert = await seller.publish({ image: await jpeg() });
  const phone = await browser.newContext({
    baseURL: site.url,
    viewport: { width: 375, height: 740 },
  });
  const page = await phone.newPage();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));

  await test.step('the operator sets the rules', async () => {
    await operator.goto((await site.run(['console'])).stdout.trim());
    await press(operator, 'Open the console');
    await expect(operator.getByRole('heading', { level: 1 })).toHaveText('Overview');
    await operator.goto(site.url + paths.consoleAccess);
    await hydrated(operator);
    await operator.getByLabel('Addresses at our domains').check();
    await operator.getByLabel('Domains', { exact: true }).fill('campus.example');
    await operator.getByLabel('Members only').check();
    await press(operator, 'Save');
    await expect(operator.getByText('The site has no mail server')).toBeVisible();
  });

  await test.step('a student joins with the campus address', async () => {
    await page.goto(paths.home);
    await expectAccessible(page);
    await dialog(page).getByRole('link', { name: 'Register' }).click();
    await expect(page.getByText('you need an email address at campus.example')).toBeVisible();
    await register(page, 'ana', 'ana@campus.example');
    await expect(page.getByText('One step is left')).toBeVisible();
    await logIn(page, 'ana', PASSWORD);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Confirm your email address');
    await expectAccessible(page);
    const [login] = (await phone.cookies()).filter(({ name }) => /session/.test(name));
    expect(await socketRefusal(site.url, login!.value)).toBe('EMAIL_UNCONFIRMED');

    await page.goto(/http\S+/.exec(await savedMail(site, 'ana@campus.example', 'Confirm'))![0]);
    await expect(page.getByRole('link', { name: advert.name }).first()).toBeVisible();
  });

  await test.step('a link from a mail arrives after logging in', async () => {
    await phone.clearCookies();
    await page.getByRole('link', { name: advert.name }).first().click();
    await dialog(page).getByRole('link', { name: 'Log In' }).click();
    await logIn(page, 'ana', PASSWORD);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(advert.name);
    await expect(page).toHaveURL(paths.advert(advert));
  });

  await test.step('a guest joins by invitation', async () => {
    await phone.clearCookies();
    await page.goto((await site.run(['invite'])).stdout.trim());
    await expect(page.getByText('You have an invitation')).toBeVisible();
    await register(page, 'guest', 'guest@example.org');
    await expect(page.getByText('Your account is ready')).toBeVisible();
    await logIn(page, 'guest', PASSWORD);
    await expect(page.getByRole('link', { name: advert.name }).first()).toBeVisible();
  });

  await test.step('an invitation is made and withdrawn in the console', async () => {
    await operator.getByLabel('For whom').fill('The porters');
    await press(operator, 'Make invitation');
    const link = await operator.getByLabel('Link of the invitation').inputValue();
    await expectAccessible(operator);
    await press(operator, 'Withdraw');
    await operator.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
    await expect(operator.getByLabel('Link of the invitation')).toBeHidden();
    await page.goto(link);
    await expect(page.getByText('This invitation has expired')).toBeVisible();
  });

  await test.step('with only invitations, there is no form that would be refused', async () => {
    await operator.getByLabel('By invitation').check();
    await press(operator, 'Save');
    await expect(operator.getByText('The site has no mail server')).toBeHidden();
    await page.goto(paths.register);
    await expect(page.getByText('by invitation only')).toBeVisible();
    await expect(page.getByLabel('Email')).toHaveCount(0);
  });
  expect(errors).toEqual([]);
  await phone.close();
});
