import { randomUUID } from 'node:crypto';
import { restoreBackup, verifyBackup } from '@/lib/platform/backup/restore';
import { connectDatabase, database, disconnectDatabase } from '@/lib/platform/database';
import { installFeatures } from '@/lib/platform/feature';
import { formatCollection, migrate } from '@/lib/platform/migrations/migrate';
import { settings } from '@/lib/platform/settings';
import { apiClient, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { createAdvert, PASSWORD, type TestMember } from '@/lib/testing/factories';
import { startPushService, type PushService } from '@/lib/testing/push-service';
import { withInbox } from '@/lib/testing/smtp';
import { raceTasks, runTasks } from '@/lib/testing/tasks';
import { features } from './features';

// Written by version 1.1.0, with work waiting in each of its queues. Fay has marked Sol's vase, rug
// and sofa, and saved a search for mirrors. Dan has made Sol two offers, written to Fay, asked for
// a reset link, published a Wanted advert and started an import. Gus is half erased. Its clock was
// set ahead, so that no TTL index takes anything from it.
const BACKUP = 'lib/testing/format-2.backup';
const WRITTEN_AT = Date.parse('2037-11-01T12:00:05Z');
const MINUTE = 60_000;

const inbox = withInbox();
let service: PushService;

async function logIn(username: string) {
  const { body } = await visitor.post('/api/login', { username, password: PASSWORD });
  return { ...body.user, api: apiClient(body.tokenJWT) } as TestMember;
}

const listed = async ({ api }: Pick<TestMember, 'api'>, path: string, field = 'name') =>
  (await api.get(path)).body.results.map((one: Record<string, string>) => one[field]).sort();

async function mailAfter(milliseconds: number) {
  moveClock(milliseconds);
  await raceTasks();
  const mails = await inbox.collect();
  return mails.map(({ text }) => text);
}

beforeAll(async () => {
  service = await startPushService();
  await connectDatabase(process.env.TEST_MONGODB_URI!, `test-${randomUUID()}`);
  await restoreBackup(BACKUP, { header: await verifyBackup(BACKUP), contentCollections: [] });
  await migrate(() => {});
  // What a kill just before the end leaves: all the work done, and the old format still noted.
  await formatCollection().updateOne({ _id: 'format' }, { $set: { version: 2 } });
  await migrate(() => {});
  await installFeatures(features);
});
afterAll(async () => {
  await service.stop();
  await database().dropDatabase();
  await disconnectDatabase();
});

test('all the work that was waiting takes effect, once', async () => {
  moveClock(WRITTEN_AT - Date.now());
  settings().PUSH_ORIGINS.push(service.origin);
  const device = service.newDevice((await visitor.get('/api/push/key')).body.key);
  await database().collection('pushsubscriptions').updateOne({}, { $set: device.subscription });
  const [sol, fay, dan] = [await logIn('Sol'), await logIn('Fay'), await logIn('Dan')];

  const first = await mailAfter(5000);
  const mails = [...first, ...(await mailAfter(11 * MINUTE)), ...(await mailAfter(60 * MINUTE))];
  const news = ['/reset-password/', 'Vase', 'Rug', 'Sofa', 'Gilt', 'Round', 'Kettle', 'Clock'];
  for (const word of news)
    expect([word, mails.filter((text) => text!.includes(word)).length]).toEqual([word, 1]);
  // The pause after Sol's last digest still held, and a chat is mailed after ten minutes.
  expect(first.join()).not.toMatch(/Clock|Kettle/);
  const pushed = device.received.map(({ body }) => body);
  for (const body of ['“Vase” was €100, and is now free.', 'Does it whistle?'])
    expect(pushed.filter((one) => one === body)).toHaveLength(1);
  expect(device.received).toContainEqual(expect.objectContaining({ tag: 'several' }));
  expect(await listed(fay, '/api/notifications', 'text')).toEqual([
    'New for you: “Gilt mirror”, €100.',
    'New for you: “Round mirror”, €100.',
    '“Rug” has been reserved.',
    '“Sofa” is down from €100 to €60.',
    '“Vase” was €100, and is now free.',
  ]);
  expect(await listed(fay, '/api/alerts')).toEqual(['Gilt mirror', 'Round mirror']);
  expect(await listed(dan, '/api/myAdverts')).toEqual(['Busco perchero', 'Hose', 'Pot']);
  expect(await database().collection('adverts').findOne({ name: 'Stool' })).toBeNull();
  expect(await database().collection('views').countDocuments()).toBe(0);

  await createAdvert(sol, { name: 'Perchero', price: 10 });
  await runTasks();
  expect(await listed(dan, '/api/alerts')).toEqual(['Perchero']);

  const later = [...(await mailAfter(48 * 60 * MINUTE)), ...(await mailAfter(60 * MINUTE))];
  expect(later.join().match(/ran out of time/g)).toHaveLength(4);
  expect(await database().collection('deals').distinct('state')).toEqual(['expired']);
  expect(await mailAfter(60 * MINUTE)).toEqual([]);
  const left = await database().collection('tasks').distinct('kind');
  expect(left).toEqual(['deal-deadline']);
});
