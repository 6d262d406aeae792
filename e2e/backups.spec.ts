import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/site';

const backupsIn = (folder: string) => readdirSync(join(folder, 'backups')).sort();

test('two processes make one backup before the upgrade, and one for the night @processes', async ({
  createSite,
  page,
}) => {
  test.slow();
  const first = await createSite({ BACKUP_DIR: 'backups', BACKUPS_KEPT: '5' });
  const BACKUP_DIR = join(first.folder, 'backups');
  const second = await createSite({ MONGODB_URI: first.env.MONGODB_URI, BACKUP_DIR });
  await first.run(['restore', join(process.cwd(), 'lib/testing/format-1.backup')]);
  expect((await first.run(['status'])).stdout).toMatch(/The data has format 1,/);

  const automatic = { _id: 'automatic', identity: 'site', nightlyAt: new Date(0) };
  await first.withDatabase((db) => db.collection<{ _id: string }>('backups').insertOne(automatic));
  await Promise.all([first.start(), second.start()]);
  await expect.poll(() => first.output() + second.output()).toContain('Made the nightly backup');
  await second.stop();
  expect(backupsIn(first.folder)).toEqual([
    expect.stringMatching(/^nightly-.*\.backup$/),
    expect.stringMatching(/^upgrade-.*\.backup$/),
  ]);

  await test.step('the Privacy page follows the settings', async () => {
    await page.goto(`${first.url}/privacy`);
    await expect(page.getByRole('main')).toContainText(/keeps the last 5\..*after 5 days/);
    await first.restart({ BACKUP_DIR: '' });
    await page.reload();
    await expect(page.getByRole('main')).toContainText('The site makes no backups by itself.');
  });
});
