import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import mongoose from 'mongoose';
import { findMongod } from '@/lib/platform/embedded-database/find-mongod';
import { freePort } from '@/lib/platform/embedded-database/ports';
import { findOnPath } from '@/lib/platform/embedded-database/programs';
import { NotRun } from './small-disk';
import type { Defer } from './stage';
import { until } from './until';

/** Gives nothing when the host refuses the command or does not answer. */
export async function command(host: string, body: mongoose.mongo.Document) {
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

/** MongoDB processes on loopback, known by their hosts, which can be killed and started again. */
export async function mongoProcesses(defer: Defer) {
  const mongod = await findMongod(undefined, console.error);
  const folder = mkdtempSync(join(tmpdir(), 'rastro-nodes-'));
  const commandLines = new Map<string, [string, string[]]>();
  const running = new Map<string, { child: ChildProcess; ended: Promise<unknown> }>();

  async function start(host: string) {
    const child = spawn(...commandLines.get(host)!, { stdio: 'ignore' });
    running.set(host, { child, ended: once(child, 'exit') });
    await until(`${host} answers`, () => command(host, { hello: 1 }));
  }

  async function kill(host: string) {
    running.get(host)?.child.kill('SIGKILL');
    await running.get(host)?.ended;
  }

  async function add(program: string, args: string[]) {
    const port = String(await freePort());
    const host = `127.0.0.1:${port}`;
    const listen = ['--bind_ip', '127.0.0.1', '--port', port, '--nounixsocket'];
    commandLines.set(host, [program, [...args, ...listen]]);
    await start(host);
    return host;
  }

  defer(() => rmSync(folder, { recursive: true, force: true }));
  defer(() => Promise.all([...running.keys()].map(kill)));

  return {
    start,
    kill,

    /** Returns its hosts. Its members then elect a primary. */
    async addReplicaSet(name: string, size: number, ...args: string[]) {
      const hosts: string[] = [];
      while (hosts.length < size) {
        const path = join(folder, `${name}-${hosts.length}`);
        mkdirSync(path);
        const storage = ['--dbpath', path, '--oplogSize', '128'];
        hosts.push(await add(mongod, ['--replSet', name, ...storage, ...args]));
      }
      const members = hosts.map((host, _id) => ({ _id, host }));
      await command(hosts[0]!, { replSetInitiate: { _id: name, members } });
      return hosts;
    },

    addRouter(configServers: string) {
      const beside = join(dirname(realpathSync(mongod)), 'mongos');
      const mongos = existsSync(beside) ? beside : findOnPath('mongos');
      if (!mongos) throw new NotRun('This drill needs mongos, beside mongod or on PATH.');
      return add(mongos, ['--configdb', configServers]);
    },
  };
}
