import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import mongoose from 'mongoose';
import { runningMongod, stopMongod } from '@/lib/platform/embedded-database/mongod';
import { storedPassword, uriOf } from '@/lib/platform/embedded-database/password';
import { freePort } from '@/lib/platform/embedded-database/ports';
import { spawnRastro, type Env } from './rastro-process';

export type Site = Awaited<ReturnType<typeof createSite>>;

/** A new database on the tests' replica set, or the embedded one when there is no such set. */
function newDatabaseUri() {
  const uri = process.env.TEST_MONGODB_URI ?? '';
  return uri.replace(/^([^/]+\/\/[^/?]+)[^?]*/, `$1/e2e-${randomUUID()}`);
}

/**
 * A site that is not running yet, with its own port, folder and database. `MONGODB_URI: ''` gives
 * it an embedded database, and another site's `env.MONGODB_URI` makes it a second process.
 */
export async function createSite(settings: Env = {}, command: 'start' | 'demo' = 'start') {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rastro-site-')));
  const env = {
    PORT: String(await freePort()),
    DATA_DIR: join(folder, 'data'),
    MONGODB_URI: newDatabaseUri(),
    RATE_LIMITS: 'off',
    ...settings,
  };
  const dataDir = resolve(folder, env.DATA_DIR, command === 'demo' ? 'demo' : '');
  const embeddedFolder = join(dataDir, 'database');
  const isEmbedded = command === 'demo' || !env.MONGODB_URI;
  let server: ReturnType<typeof spawnRastro> | undefined;

  const site = {
    url: `http://localhost:${env.PORT}`,
    env,
    /** The working directory of the server and of commands. */
    folder,
    dataDir,
    pid: () => server?.pid,
    mongodPid: () => runningMongod(embeddedFolder),
    /** What the latest server process has printed. */
    output: () => server?.output() ?? '',

    async start(changes: Env = {}) {
      server = spawnRastro([command], { ...env, ...changes }, folder);
      await server.prints(/is ready at/);
    },
    stop: async (signal: NodeJS.Signals = 'SIGTERM') => server?.signal(signal),
    kill: async () => server?.signal('SIGKILL'),
    async restart(changes: Env = {}) {
      await site.stop();
      await site.start(changes);
    },

    /** Starts a command with this site's settings. */
    spawn: (args: string[], changes: Env = {}) => spawnRastro(args, { ...env, ...changes }, folder),
    /** Runs a command with this site's settings to its end. */
    run: (args: string[], changes: Env = {}) => site.spawn(args, changes).ended,

    databaseUri() {
      if (!isEmbedded) return env.MONGODB_URI;
      const port = readFileSync(join(embeddedFolder, 'port'), 'utf8');
      return uriOf(Number(port), storedPassword(embeddedFolder)).replace('/?', '/rastro?');
    },
    async withDatabase<Result>(work: (db: mongoose.mongo.Db) => Promise<Result>) {
      const client = await mongoose.mongo.MongoClient.connect(site.databaseUri());
      return work(client.db()).finally(() => client.close());
    },

    /** Ends its processes and removes what it created. */
    async dispose() {
      await site.stop();
      if (existsSync(embeddedFolder) && !settings.DATA_DIR) await stopMongod(embeddedFolder);
      if (!isEmbedded && !settings.MONGODB_URI) await site.withDatabase((db) => db.dropDatabase());
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return site;
}

/** Like `createSite`, and running. The caller must `dispose()` of it. */
export async function startSite(settings: Env = {}, command: 'start' | 'demo' = 'start') {
  const site = await createSite(settings, command);
  await site.start().catch(async (error) => {
    await site.dispose();
    throw error;
  });
  return site;
}
