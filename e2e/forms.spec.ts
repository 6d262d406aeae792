import type { Page } from '@playwright/test';
import { paths } from '@/lib/shared/paths';
import { alertOf } from './support/screens';
import { expect, test } from './support/test';

/** Opens a page whose scripts arrive only when the returned function is called. */
async function openWithoutScripts(page: Page, path: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('/_next/**/*.js', (route) => released.then(() => route.continue()));
  await page.evaluate((address) => location.assign(address), path);
  await page.waitForURL(path, { waitUntil: 'commit' });
  return release;
}

test('a form sent before its scripts have loaded waits for them', async ({ page, newMember }) => {
  const { username, password } = await newMember();
  await page.goto(paths.about);
  const release = await openWithoutScripts(page, paths.login);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Log In' }).click();
  await expect(page.getByText('This will be sent as soon as it is ready.')).toBeVisible();
  await expect(page.getByLabel('Username')).toHaveValue(username);
  release();
  await expect(page).toHaveURL(paths.home);
});

test('an error goes when its field is edited, and a stalled save gives up', async ({ page }) => {
  await page.clock.install();
  await page.goto(paths.login);
  await page.getByRole('button', { name: 'Log In' }).click();
  await expect(page.getByLabel('Username')).toBeFocused();
  await page.keyboard.type('marta');
  await expect(page.getByLabel('Username')).toHaveValue('marta');
  await expect(page.getByLabel('Username')).not.toHaveAttribute('aria-invalid');
  await expect(page.getByLabel('Password')).toHaveAttribute('aria-invalid');

  await page.route('/api/login', () => undefined);
  await page.getByLabel('Password').fill('secret');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Password')).not.toBeEditable();
  await page.clock.fastForward(20_000);
  await expect(alertOf(page)).toContainText('The site cannot be reached.');
  await expect(page.getByLabel('Password')).toBeEditable();
  await expect(page.getByLabel('Password')).toHaveValue('secret');
});

test('a delete whose answer was lost succeeds when tried again', async ({ page, member }) => {
  const { _id } = await member.publish();
  await page.goto(paths.deleteAdvert(_id));
  await page.route(`/api/adverts/${_id}`, (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(alertOf(page)).toBeVisible();
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page).toHaveURL(paths.profile);
});
