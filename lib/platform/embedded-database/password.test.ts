import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { mongo } from 'mongoose';
import { writeClaim } from './claims';
import { openEmbeddedDatabase, type EmbeddedDatabase } from './embedded-database';
import { findMongod } from './find-mongod';
import { adoptMongod, runningMongod, stopMongod } from './mongod';
import { passwordFile, storedPassword, uriOf } from './password';
import { freePort } from './ports';

// These tests follow one database through its life, because each start takes seconds.
const dataDir = fs.realpathSync(fs.mkdtempSync(join(os.tmpdir(), 'rastro-password-')));
const folder = join(dataDir, 'database');
const oldServer = join(folder, 'users', randomUUID());
let port: number;
let server: EmbeddedDatabase;

async function ask<Answer>(uri: string, question: (client: mongo.MongoClient) => Promise<Answer>) {
  const client = new mongo.MongoClient(uri, { runtimeAdapters: { os } });
  return question(client).finally(() => client.close());
}
const notesOf = (client: mongo.MongoClient) => client.db('test').collection('notes');
const readNotes = (uri: string) => ask(uri, (client) => notesOf(client).distinct('text'));
const withoutLogin = () => uriOf(port, undefined);

/** As version 1.1 left things: a mongod with no password, and a server that uses it. */
beforeAll(async () => {
  for (const name of ['files', 'users']) fs.mkdirSync(join(folder, name), { recursive: true });
  port = await freePort();
  fs.writeFileSync(join(folder, 'port'), String(port));
  const files = ['--dbpath', join(folder, 'files'), '--nounixsocket'];
  const args = ['--replSet', 'rastro', '--port', String(port), ...files];
  const { pid } = spawn(await findMongod(undefined, console.error), args, { stdio: 'ignore' });
  writeClaim(join(folder, 'mongod.claim'), pid!);
  writeClaim(oldServer, process.pid);
  await ask((await adoptMongod(folder))!, (client) => notesOf(client).insertOne({ text: 'kept' }));
});

afterAll(async () => {
  await server?.close();
  await stopMongod(folder);
  fs.rmSync(dataDir, { recursive: true });
});

test('a command leaves the mongod of an earlier release alone while that release runs', async () => {
  const pid = runningMongod(folder);
  const command = await openEmbeddedDatabase(dataDir);
  expect(await readNotes(command.uri)).toEqual(['kept']);
  await command.close();
  expect(runningMongod(folder)).toBe(pid);
  expect(storedPassword(folder)).toBeUndefined();
});

test('a server waits for the last user of such a mongod, and replaces it', async () => {
  // What a kill leaves while the password is being written.
  fs.writeFileSync(`${passwordFile(folder)}.partial`, 'abc');
  const lines: string[] = [];
  const report = (line: string) => {
    lines.push(line);
    fs.rmSync(oldServer, { force: true });
  };
  server = await openEmbeddedDatabase(dataDir, { report, isServer: true });
  expect(lines).toEqual([expect.stringMatching(/^Waiting/), 'Starting the database...']);
  expect(await readNotes(server.uri)).toEqual(['kept']);
});

test('without the password nobody reads, writes or makes themselves a user', async () => {
  const refused = { codeName: 'Unauthorized' };
  await expect(readNotes(withoutLogin())).rejects.toMatchObject(refused);
  const write = ask(withoutLogin(), (client) => notesOf(client).insertOne({ text: 'forged' }));
  await expect(write).rejects.toMatchObject(refused);
  const user = { createUser: 'eve', pwd: 'secret', roles: ['root'] };
  const creation = ask(withoutLogin(), (client) => client.db('admin').command(user));
  await expect(creation).rejects.toMatchObject(refused);
  await expect(readNotes(uriOf(port, 'wrong'))).rejects.toThrow('Authentication failed');
});

test('the password is in a file for its owner alone, and in no argument or log', async () => {
  const password = storedPassword(folder)!;
  expect(password).toMatch(/^[\da-f]{64}$/);
  expect(fs.statSync(passwordFile(folder)).mode & 0o777).toBe(0o600);
  const { argv } = await ask(server.uri, (client) =>
    client.db('admin').command({ getCmdLineOpts: 1 }),
  );
  expect(argv.join(' ')).not.toContain(password);
  expect(fs.readFileSync(join(folder, 'mongod.log'), 'utf8')).not.toContain(password);
});

test('deleting the file changes the password at the next start, and not under a running site', async () => {
  const before = server.uri;
  fs.rmSync(passwordFile(folder));
  await expect(openEmbeddedDatabase(dataDir)).rejects.toThrow(/password has changed.*Restart/);
  expect(await readNotes(before)).toEqual(['kept']);

  await server.close();
  server = await openEmbeddedDatabase(dataDir);
  expect(await readNotes(server.uri)).toEqual(['kept']);
  await expect(readNotes(before)).rejects.toThrow('Authentication failed');
});
