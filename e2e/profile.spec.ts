import { buffer } from 'node:stream/consumers';
import { openPromise } from 'yauzl';
import { jpeg } from '@/lib/testing/pictures';
import { uniqueWord } from './support/members';
import { alertOf, cardNames } from './support/screens';
import { expect, test } from './support/test';

test('the profile pages its two lists apart', async ({ page, member, newMember }) => {
  const seller = await newMember();
  for (let number = 1; number <= 11; number++) {
    await member.publish({ name: `Mine ${number}` });
    await member.api.post(
      `/api/favorites/${(await seller.publish({ name: `Kept ${number}` }))._id}`,
    );
  }
  await page.goto('/my-profile');
  await expect(page.getByText(member.email, { exact: true })).toBeVisible();
  await page
    .getByRole('navigation', { name: 'My adverts' })
    .getByRole('link', { name: 'Next' })
    .click();
  await expect(cardNames(page)).toHaveCount(11);
  await page
    .getByRole('navigation', { name: 'My favorites' })
    .getByRole('link', { name: 'Next' })
    .click();
  await expect(cardNames(page)).toHaveText(['Mine 1', 'Kept 1']);
});

test('the data downloads as a zip with the photos', async ({ page, member }) => {
  const { images } = await member.publish({ image: await jpeg(1600, 1200) });
  await page.goto('/my-profile');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download with photos' }).click();
  const zip = await openPromise(await (await download).path());
  const files: Record<string, Buffer> = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  expect(JSON.parse(String(files['my-data.json'])).profile.email).toBe(member.email);
  expect(files[`photos/${images[0]!._id}.webp`]).toEqual(
    await (await page.request.get(images[0]!.url)).body(),
  );
});

test('the profile checks edits, asks an old login for its password, and deletes the account @phone', async ({
  page,
  site,
  member,
}) => {
  await page.goto('/my-profile');
  const save = page.getByRole('button', { name: 'Save changes' });
  await save.click();
  await expect(alertOf(page)).toHaveText('You have not modified any data. NO_CHANGES');
  const email = page.getByRole('textbox', { name: 'Email' });
  for (const [field, bad, good, banner] of [
    [email, 'a@b', member.email, 'Please enter a valid email address. INVALID_EMAIL'],
    [
      page.getByLabel('Username'),
      'ab',
      uniqueWord(),
      'Username must be at least 3 characters. INVALID_USERNAME',
    ],
    [
      page.getByLabel('New password'),
      '12345',
      'a new password',
      'Password must be at least 6 characters. INVALID_PASSWORD',
    ],
  ] as const) {
    await field.fill(bad);
    await save.click();
    await expect(alertOf(page)).toHaveText(banner);
    await field.fill(good);
  }

  await site.withDatabase((db) =>
    db
      .collection('logins')
      .updateMany({}, { $set: { createdAt: new Date(Date.now() - 16 * 60_000) } }),
  );
  await save.click();
  await page.getByLabel('Current password').fill(member.password);
  const sent = page.waitForRequest('/api/users/me');
  await save.click();
  expect(Object.keys((await sent).postDataJSON()).sort()).toEqual([
    'currentPassword',
    'password',
    'username',
  ]);
  await expect(page.getByText('Profile updated successfully!')).toBeVisible();

  await page.getByRole('button', { name: 'Delete account' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Confirm' }).click();
  await page.getByLabel('Current password').fill('a new password');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/');
  expect((await member.api.get('/api/users/me')).status()).toBe(401);
});
