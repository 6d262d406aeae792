import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eraseAccount, eraseRestored } from '@/lib/account/server/deletion';
import { checkVitals } from '@/lib/console/server/checks';
import { readVitals } from '@/lib/console/server/vitals';
import { writeBackupFile } from '@/lib/platform/backup/backup-file';
import { restoreBackup, verifyBackup } from '@/lib/platform/backup/restore';
import { readSnapshot } from '@/lib/platform/backup/snapshot';
import { leftOutOfBackups } from '@/lib/platform/feature';
import { migrate } from '@/lib/platform/migrations/migrate';
import { settings } from '@/lib/platform/settings';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { withInbox } from '@/lib/testing/smtp';
import { features } from './features';

withDatabase({ keep: true });
const inbox = withInbox();

const root = mkdtempSync(join(tmpdir(), 'rastro-restore-'));
const file = join(root, 'first/backups/site.backup');
const moveInto = (name: string) => (settings().DATA_DIR = join(root, name));
const owners = async () =>
  (await visitor.get('/api/adverts')).body.results.map(({ owner }: { owner: string }) => owner);

async function restoreInto(name: string, isRehearsal = false, from = file) {
  moveInto(name);
  const header = await verifyBackup(from);
  const erased = await restoreBackup(from, { header, contentCollections: [], isRehearsal });
  await eraseRestored(features);
  return erased;
}

let ana: TestMember;
let ben: TestMember;
beforeAll(async () => {
  moveInto('first');
  await migrate(() => {});
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  await Promise.all([createAdvert(ana), createAdvert(ben)]);
  await inbox.collect();
  mkdirSync(join(root, 'first/backups'), { recursive: true });
  await writeBackupFile(file, readSnapshot(leftOutOfBackups(features)));
  await eraseAccount(features, ana._id);
});
afterAll(() => rmSync(root, { recursive: true }));

test('a member who left after the backup stays erased, also in another data folder', async () => {
  expect(await restoreInto('second')).toEqual([ana._id]);
  expect(await owners()).toEqual(['ben']);
  expect((await ana.api.get('/api/users/me')).status).toBe(401);
  await visitor.post('/api/auth/forgot-password', { email: ben.email });
  expect(await inbox.collect()).toMatchObject([{ recipients: [ben.email] }]);
});

test('so she does when the backup is kept elsewhere, or the whole folder has moved', async () => {
  const apart = join(root, 'apart/site.backup');
  cpSync(file, apart);
  expect(await restoreInto('third', false, apart)).toEqual([ana._id]);

  renameSync(join(root, 'first'), join(root, 'moved'));
  const erased = await restoreInto('fourth', false, join(root, 'moved/backups/site.backup'));
  renameSync(join(root, 'moved'), join(root, 'first'));
  expect(erased).toEqual([ana._id]);
});

test('so she does through a backup of a rehearsal that was never started', async () => {
  moveInto('unstarted');
  const header = await verifyBackup(file);
  await restoreBackup(file, { header, contentCollections: [], isRehearsal: true });
  const second = join(root, 'second.backup');
  await writeBackupFile(second, readSnapshot(leftOutOfBackups(features)));
  expect(await restoreInto('real', false, second)).toEqual([ana._id]);
});

test('a list of the erased that cannot be read stops a restore before it begins', async () => {
  const beside = join(root, 'unreadable/site.backup');
  cpSync(file, beside);
  writeFileSync(join(root, 'unreadable/erased'), '');
  await expect(restoreInto('fifth', false, beside)).rejects.toThrow(/a folder that you can read/);
  expect(await owners()).toEqual(['ben']);
});

test('a rehearsal saves its mail, says so, and its erasures count nowhere else', async () => {
  await restoreInto('first', true);
  await visitor.post('/api/auth/forgot-password', { email: ben.email });
  expect(await inbox.collect()).toEqual([]);
  expect(readdirSync(join(root, 'first/mail'))).toEqual([expect.stringContaining(ben._id)]);
  expect(checkVitals(await readVitals(features), 'en')).toContainEqual(
    expect.objectContaining({ name: 'mail', text: expect.stringContaining('rehearsal') }),
  );

  await eraseAccount(features, ben._id);
  await restoreInto('first');
  expect(await owners()).toEqual(['ben']);
});
