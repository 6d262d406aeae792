import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { log } from '../log';
import { claimant, withLock, writeClaim } from './claims';
import { ensureMongod, runningMongod, stopMongod } from './mongod';

const WATCH_EVERY_MS = 500;
const RETRY_AFTER_MS = 3000;

export interface EmbeddedDatabase {
  /** Names no database. */
  uri: string;
  close(): Promise<void>;
}

function hasUsers(usersFolder: string): boolean {
  const claims = readdirSync(usersFolder).map((name) => join(usersFolder, name));
  const lapsed = claims.filter((file) => !claimant(file));
  for (const file of lapsed) rmSync(file, { force: true });
  return lapsed.length < claims.length;
}

/** Restarts mongod whenever it dies. Returns the function that stops watching. */
function watch(folder: string, restart: () => Promise<unknown>): () => Promise<void> {
  let restarting: Promise<unknown> | undefined;
  let notBefore = 0;
  const timer = setInterval(() => {
    if (restarting || Date.now() < notBefore || runningMongod(folder)) return;
    log.warn('The embedded database has stopped. Starting it again.');
    restarting = restart()
      .catch((error: Error) => {
        notBefore = Date.now() + RETRY_AFTER_MS;
        log.error(error.message);
      })
      .finally(() => (restarting = undefined));
  }, WATCH_EVERY_MS).unref();
  return async () => {
    clearInterval(timer);
    await restarting;
  };
}

/**
 * The MongoDB that keeps its files under `dataDir`. The server and any commands share one mongod:
 * the first to come starts it (or adopts the one a killed process left) and the last stops it.
 */
export async function openEmbeddedDatabase(
  dataDir: string,
  report: (line: string) => void = () => undefined,
): Promise<EmbeddedDatabase> {
  mkdirSync(join(dataDir, 'database', 'users'), { recursive: true, mode: 0o700 });
  const folder = realpathSync(join(dataDir, 'database'));
  const turn = join(folder, 'turn.lock');
  const ownClaim = join(folder, 'users', randomUUID());

  const leave = async (): Promise<void> => {
    rmSync(ownClaim, { force: true });
    if (!hasUsers(join(folder, 'users'))) await stopMongod(folder);
  };
  // On a crash, or Ctrl-C during the start, mongod can be signalled but not waited for.
  const leaveInHaste = (): void => void leave().catch(() => undefined);
  process.once('exit', leaveInHaste);

  const port = await withLock(turn, () => {
    writeClaim(ownClaim, process.pid);
    return ensureMongod(folder, report);
  });
  const stopWatching = watch(folder, () => withLock(turn, () => ensureMongod(folder, report)));

  return {
    uri: `mongodb://127.0.0.1:${port}/?directConnection=true`,
    async close() {
      await stopWatching();
      await withLock(turn, leave);
      process.off('exit', leaveInHaste);
    },
  };
}
