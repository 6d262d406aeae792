import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { runTasks } from '@/lib/testing/tasks';
import { settings } from '../settings';
import { mailFeature } from './feature';
import { queueMail, sendMail } from './outbox';
import { sweepSavedMail } from './saved-mail';

withDatabase();

const DAY_MS = 24 * 60 * 60_000;
const dataDir = mkdtempSync(join(tmpdir(), 'rastro-saved-mail-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

const recipients = () =>
  readdirSync(join(dataDir, 'mail'))
    .map((name) => /^To: (\w+)/m.exec(readFileSync(join(dataDir, 'mail', name), 'utf8'))![1])
    .sort();

test('saved mail goes with its member, or after three days', async () => {
  settings().DATA_DIR = dataDir;
  for (const userId of ['ana', 'eva']) {
    await queueMail({
      to: `${userId}@example.com`,
      userId,
      locale: 'en',
      subject: 'Hi',
      blocks: [],
    });
  }
  await runTasks(sendMail);
  expect(recipients()).toEqual(['ana', 'eva']);

  await mailFeature.erase!('ana');
  moveClock(2 * DAY_MS);
  await sweepSavedMail();
  expect(recipients()).toEqual(['eva']);

  moveClock(DAY_MS + 1000);
  await sweepSavedMail();
  expect(recipients()).toEqual([]);
});
