import { startMailServer, type MailServer } from './faults/mail-server';
import { createMember } from './support/members';
import { createSite, type Site } from './support/start-site';
import { expect, test } from './support/test';

// Chat between processes is tested with the rest of chat.
let sites: [Site, Site];
let mail: MailServer;

test.beforeAll('two processes start at the same moment on an empty database', async () => {
  mail = await startMailServer();
  const shared = { SMTP_URL: mail.url, RATE_LIMITS: 'on' };
  const one = await createSite(shared);
  const other = await createSite({ ...shared, MONGODB_URI: one.env.MONGODB_URI, APP_URL: one.url });
  sites = [one, other];
  await Promise.all(sites.map((site) => site.start()));
});

test.afterAll(async () => {
  for (const site of sites.toReversed()) await site.dispose();
  await mail.stop();
});

/** Takes the processes in turn, as a balancer does. */
function post(turn: number, path: string, body: object, headers = {}) {
  return fetch(sites[turn % 2]!.url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

const times = <Result>(length: number, work: (turn: number) => Promise<Result>) =>
  Promise.all(Array.from({ length }, (_, turn) => work(turn)));

test('a simultaneous first start gives one site, whose logins hold and end on both', async () => {
  const members = await Promise.all(sites.map(({ url }) => createMember(url)));
  for (const [at, { api }] of members.entries()) {
    const [own, other] = [sites[at]!.url, sites[1 - at]!.url];
    await expect(await api.get(`${other}/api/users/me`)).toBeOK();
    await expect(await api.post(`${other}/api/logout`)).toBeOK();
    expect((await api.get(`${own}/api/users/me`)).status()).toBe(401);
  }
  for (const site of sites) expect(site.output()).not.toMatch(/"level":[56]0/);
});

test('failed logins count against one allowance', async () => {
  const { username } = await createMember(sites[0].url);
  const answers = await times(16, (turn) =>
    post(turn, '/api/login', { username, password: 'a guess' }),
  );
  expect(answers.filter(({ status }) => status === 401)).toHaveLength(10);
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(6);
});

test('one Idempotency-Key sent to both publishes one advert', async () => {
  const { api } = await createMember(sites[0].url);
  const ids = await times(6, async (turn) => {
    const response = await api.post(`${sites[turn % 2]!.url}/api/adverts`, {
      headers: { 'idempotency-key': 'the same' },
      multipart: { name: 'Stool', description: 'Low.', price: 5, type: 'sell', tags: 'Garden' },
    });
    await expect(response).toBeOK();
    return (await response.json())._id;
  });
  const { results } = await (await api.get('/api/myAdverts')).json();
  expect(results).toHaveLength(1);
  expect(new Set(ids)).toEqual(new Set([results[0]._id]));
});

test('a page cached by one shows what was published on the other', async () => {
  const seller = await createMember(sites[0].url);
  const list = async () => (await fetch(`${sites[1].url}/adverts`)).text();
  await list();
  const advert = await seller.publish();
  await expect.poll(list).toContain(advert._id);
});

test('each mail is sent once, though both send mail', async () => {
  const members = await times(4, (turn) => createMember(sites[turn % 2]!.url));
  // Enough to keep one process sending until the other joins in.
  await times(20, (turn) =>
    post(turn, '/api/auth/forgot-password', { email: members[turn % 4]!.email }),
  );
  await sites[0].withDatabase((db) =>
    expect.poll(() => db.collection('tasks').countDocuments({ kind: 'mail' })).toBe(0),
  );
  const theirs = mail.received.filter(({ to }) =>
    members.some(({ email }) => [to].flat()[0]?.text === email),
  );
  // Each registration has sent a mail too.
  expect(theirs).toHaveLength(24);
  expect(new Set(theirs.map(({ messageId }) => messageId)).size).toBe(24);
});

test('one carries on with logins and tasks when the other is killed', async () => {
  const [seller, buyer] = await times(2, () => createMember(sites[0].url));
  await expect(await buyer!.api.post('/api/searches', { data: { query: 'name=oak' } })).toBeOK();
  const advert = await seller!.publish({ name: 'Oak bench' });
  await sites[0].kill();
  const alerts = async () => (await buyer!.api.get(`${sites[1].url}/api/alerts`)).json();
  await expect.poll(alerts).toMatchObject({ unseen: 1, results: [{ _id: advert._id }] });
});
