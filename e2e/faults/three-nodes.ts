import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import mongoose from 'mongoose';
import { findMongod } from '@/lib/platform/embedded-database/find-mongod';
import { freePort } from '@/lib/platform/embedded-database/ports';
import type { Defer } from './stage';
import { until } from './until';

const NAME = 'three';

async function command(host: string, body: mongoose.mongo.Document) {
  const client = new mongoose.mongo.MongoClient(`mongodb://${host}`, {
    directConnection: true,
    serverSelectionTimeoutMS: 500,
  });
  return client
    .db('admin')
    .command(body)
    .catch(() => undefined)
    .finally(() => client.close());
}

/** A replica set of three on loopback, with MongoDB's default election timeout. */
export async function startThreeNodes(defer: Defer) {
  const program = await findMongod(undefined, console.error);
  const folder = mkdtempSync(join(tmpdir(), 'rastro-three-'));
  defer(() => rmSync(folder, { recursive: true, force: true }));
  const nodes = new Map<string, { child: ChildProcess; ended: Promise<unknown> }>();

  async function start(host: string) {
    const port = host.split(':')[1]!;
    mkdirSync(join(folder, port), { recursive: true });
    const args = [
      ...['--replSet', NAME, '--oplogSize', '128', '--dbpath', join(folder, port)],
      ...['--bind_ip', '127.0.0.1', '--port', port, '--nounixsocket'],
    ];
    const child = spawn(program, args, { stdio: 'ignore' });
    nodes.set(host, { child, ended: once(child, 'exit') });
    await until(`${host} answers`, () => command(host, { hello: 1 }));
  }

  async function kill(host: string) {
    nodes.get(host)?.child.kill('SIGKILL');
    await nodes.get(host)?.ended;
  }

  const hosts: string[] = [];
  defer(() => Promise.all(hosts.map(kill)));
  while (hosts.length < 3) {
    hosts.push(`127.0.0.1:${await freePort()}`);
    await start(hosts.at(-1)!);
  }
  const members = hosts.map((host, _id) => ({ _id, host }));
  await command(hosts[0]!, { replSetInitiate: { _id: NAME, members } });

  /** The primary, once the other two follow it. */
  const whole = () =>
    until('the replica set is whole', async () => {
      const states = await Promise.all(hosts.map((host) => command(host, { hello: 1 })));
      const followers = states.filter((state) => state?.secondary);
      return followers.length === 2 && hosts.find((_, at) => states[at]?.isWritablePrimary);
    }) as Promise<string>;
  await whole();

  return { uri: `mongodb://${hosts.join()}/rastro?replicaSet=${NAME}`, whole, kill, start };
}
