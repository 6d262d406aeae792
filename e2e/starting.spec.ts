import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findMongod } from '@/lib/platform/embedded-database/find-mongod';
import { freePort, listenError } from '@/lib/platform/embedded-database/ports';
import manifest from '@/package.json';
import { test } from './support/site';
import type { Site } from './support/start-site';

const ANA = { username: 'ana', email: 'ana@example.com', password: 'a long password' };
const JSON_BODY = { 'content-type': 'application/json' };

const post = (site: Site, path: string) =>
  fetch(site.url + path, { method: 'POST', headers: JSON_BODY, body: JSON.stringify(ANA) });
const health = async (site: Site) => (await fetch(`${site.url}/api/health`)).status;
const anotherPort = async () => ({ PORT: String(await freePort()) });

async function expectRefusal(run: ReturnType<Site['run']>, line: RegExp) {
  const { code, stderr } = await run;
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(line)]);
  expect(code).toBe(1);
  return stderr;
}

test('--help, --version, status and backup make no database', async ({ createSite }) => {
  const site = await createSite({ MONGODB_URI: '' });
  expect((await site.run(['--version'])).stdout).toBe(`${manifest.version}\n`);
  expect((await site.run(['--help'])).stdout).toMatch(/start[^]+demo[^]+backup[^]+restore/);
  expect((await site.run(['status'])).stdout).toMatch(/^warning +database +There is no database/);
  await expectRefusal(site.run(['backup', 'site.backup']), /no site here/);
  expect(existsSync(site.dataDir)).toBe(false);
});

test('a bad setting is named in one line', async ({ createSite }) => {
  const site = await createSite({ MONGODB_URI: '' });
  writeFileSync(join(site.folder, 'file'), '');
  const cases = {
    PORT: 'eighty',
    DATA_DIR: 'file/data',
    MONGOD_PATH: 'file',
    BACKUP_DIR: 'file/backups',
    BACKUPS_KEPT: 'all',
  };
  for (const [name, value] of Object.entries({ ...cases, MONGODB_URI: 'mongodb://a:b:c/' })) {
    await expectRefusal(site.run(['start'], { [name]: value }), RegExp(`^The setting ${name} `));
  }
});

test('.env is read however it was saved, and the environment outranks it', async ({
  createSite,
}) => {
  const site = await createSite();
  for (const start of ['', '\ufeff', ' \r\n\t', 'a stray line\n']) {
    writeFileSync(join(site.folder, '.env'), `${start}TRUST_PROXY=many\r\nPORT=eighty\n`);
    await expectRefusal(site.run(['start']), /^The setting TRUST_PROXY /);
  }
});

test('a busy port is one line', async ({ site }) => {
  await expectRefusal(site.run(['start']), /^Port \d+ is already in use.*set PORT/);
});

test('an unreachable database is one line, without its password', async ({ createSite }) => {
  const site = await createSite();
  const MONGODB_URI = `mongodb://ana:hunter2@127.0.0.1:${await freePort()}/rastro`;
  const line = await expectRefusal(site.run(['start'], { MONGODB_URI }), /cannot be reached/);
  expect(line).not.toContain('hunter2');
});

test('a standalone MongoDB is refused with the fix', async ({ createSite }) => {
  const site = await createSite();
  const port = await freePort();
  const args = ['--dbpath', site.folder, '--port', String(port), '--nounixsocket'];
  const mongod = spawn(await findMongod(undefined, console.error), args);
  try {
    await new Promise<void>((ready) => {
      mongod.stdout.on('data', (text) => /Waiting for connections/.test(text) && ready());
    });
    const MONGODB_URI = `mongodb://127.0.0.1:${port}`;
    await expectRefusal(site.run(['start'], { MONGODB_URI }), /standalone.*--replSet/);
  } finally {
    mongod.kill('SIGKILL');
    await once(mongod, 'exit');
  }
});

test('data of a newer format is refused', async ({ createSite }) => {
  const site = await createSite();
  await site.withDatabase((db) =>
    db
      .collection<{ _id: string; version: number }>('format')
      .insertOne({ _id: 'format', version: 999 }),
  );
  await expectRefusal(site.run(['start']), /format 999.*Upgrade Rastro/);
});

test('SIGTERM lets a request in flight finish, and every line is JSON', async ({ startSite }) => {
  const site = await startSite();
  const headers = { ...JSON_BODY, expect: '100-continue' };
  const slow = request(`${site.url}/api/register`, { method: 'POST', headers });
  await once(slow, 'continue');

  const stopped = site.stop();
  await expect.poll(() => listenError(Number(site.env.PORT), '127.0.0.1')).toBeUndefined();
  slow.end(JSON.stringify(ANA));
  const [response] = (await once(slow, 'response')) as [IncomingMessage];
  expect(response.resume().statusCode).toBe(201);

  expect(await stopped).toMatchObject({ code: 0, stderr: '' });
  for (const line of site.output().trim().split('\n')) expect(JSON.parse(line).level).toBe(30);
});

test('the embedded database survives kills and stops with Ctrl-C', async ({ startSite }) => {
  test.slow();
  const site = await startSite({ MONGODB_URI: '' });
  expect((await post(site, '/api/register')).status).toBe(201);

  await test.step('a second server is refused', async () => {
    const second = site.run(['start'], await anotherPort());
    await expectRefusal(second, RegExp(`process ${site.pid()}.*set DATA_DIR`));
  });

  await test.step('a killed server leaves its mongod to the next', async () => {
    const mongod = site.mongodPid();
    await site.kill();
    await site.start();
    expect(site.mongodPid()).toBe(mongod);
  });

  await test.step('a killed mongod is restarted', async () => {
    const mongod = site.mongodPid()!;
    process.kill(mongod, 'SIGKILL');
    await expect.poll(() => site.mongodPid() ?? mongod).not.toBe(mongod);
    await expect.poll(() => health(site), { timeout: 60_000 }).toBe(200);
    expect((await post(site, '/api/login')).status).toBe(200);
  });

  expect((await site.stop('SIGINT'))?.code).toBe(0);
  expect(site.mongodPid()).toBeUndefined();
});

test('a backup of a running site moves it to another database', async ({
  startSite,
  createSite,
}) => {
  test.slow();
  const source = await startSite();
  await post(source, '/api/register');
  const { tokenJWT } = await (await post(source, '/api/login')).json();
  const file = join(source.folder, 'site.backup');
  expect(await source.run(['backup', file])).toMatchObject({ code: 0, stderr: '' });
  await expectRefusal(source.run(['restore', file]), /Another Rastro is using this database/);

  const target = await createSite({ MONGODB_URI: '' });
  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -1));
  await expectRefusal(target.run(['restore', `${file}.cut`]), /damaged or cut short/);
  expect(existsSync(target.dataDir)).toBe(false);

  expect(await target.run(['restore', file])).toMatchObject({ code: 0, stderr: '' });
  expect(target.mongodPid()).toBeUndefined();
  await target.start();
  const headers = { authorization: `Bearer ${tokenJWT}` };
  const me = await (await fetch(`${target.url}/api/users/me`, { headers })).json();
  expect(me.user.email).toBe(ANA.email);
  await expectRefusal(target.run(['restore', file]), /^Another Rastro \(process \d+\)/);
});
