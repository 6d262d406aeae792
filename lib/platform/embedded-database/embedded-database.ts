import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '@/lib/shared/errors';
import { log } from '../log';
import { claimant, withLock, writeClaim } from './claims';
import { adoptMongod, runningMongod, startMongod, stopMongod } from './mongod';
import { newPassword, passwordFile, storedPassword } from './password';

const WATCH_EVERY_MS = 500;
const RETRY_AFTER_MS = 3000;

export interface EmbeddedDatabase {
  /** Holds the password, and names no database. */
  uri: string;
  close(): Promise<void>;
}

interface Login {
  uri: string;
  password?: string;
}

interface Options {
  report?: (line: string) => void;
  /** A server never settles for a mongod without a password: it waits until it can replace it. */
  isServer?: boolean;
}

/** A folder that this user may not read could hold one. */
export function lacksEmbeddedDatabase(dataDir: string): boolean {
  try {
    return !statSync(join(dataDir, 'database', 'files'), { throwIfNoEntry: false });
  } catch {
    return false;
  }
}

function hasOtherUsers(ownClaim: string): boolean {
  const usersFolder = dirname(ownClaim);
  const all = readdirSync(usersFolder).map((name) => join(usersFolder, name));
  const claims = all.filter((file) => file !== ownClaim);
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
 * Adopts or starts a mongod that has the stored password. One that an earlier release started has
 * none. It is replaced unless it is in use, and then its address comes without a password.
 */
async function adoptOrStart(
  folder: string,
  isInUse: () => boolean,
  report: (line: string) => void,
): Promise<Login> {
  const password = storedPassword(folder) ?? newPassword();
  const adopted = await adoptMongod(folder, password);
  if (adopted) return { uri: adopted, password };

  if (runningMongod(folder) && isInUse()) {
    const uri = await adoptMongod(folder);
    if (uri) return { uri };
    throw new OperatorError(
      `${passwordFile(folder)} has changed since the database started. Restart the site.`,
    );
  }
  return { uri: await startMongod(folder, password, report), password };
}

/**
 * The MongoDB that keeps its files under `dataDir`. The server and any commands share one mongod:
 * the first to come starts it (or adopts the one a killed process left) and the last stops it.
 */
export async function openEmbeddedDatabase(
  dataDir: string,
  { report = () => undefined, isServer = false }: Options = {},
): Promise<EmbeddedDatabase> {
  mkdirSync(join(dataDir, 'database', 'users'), { recursive: true, mode: 0o700 });
  const folder = realpathSync(join(dataDir, 'database'));
  const turn = join(folder, 'turn.lock');
  const ownClaim = join(folder, 'users', randomUUID());

  const leave = async (): Promise<void> => {
    rmSync(ownClaim, { force: true });
    if (!hasOtherUsers(ownClaim)) await stopMongod(folder);
  };
  // On a crash, or Ctrl-C during the start, mongod can be signalled but not waited for.
  const stopWithoutWaiting = (): void => void leave().catch(() => undefined);
  process.once('exit', stopWithoutWaiting);

  const enter = (): Promise<Login> =>
    withLock(turn, () => {
      writeClaim(ownClaim, process.pid);
      return adoptOrStart(folder, () => hasOtherUsers(ownClaim), report);
    }).catch((error: unknown) => {
      rmSync(ownClaim, { force: true });
      throw error;
    });
  let login = await enter();
  while (isServer && !login.password) {
    report('Waiting for a command to finish, so that the database can be given a password...');
    while (await withLock(turn, () => hasOtherUsers(ownClaim))) await sleep(WATCH_EVERY_MS);
    login = await enter();
  }

  const { uri, password } = login;
  const revive = async (same: string): Promise<string> =>
    (await adoptMongod(folder, same)) ?? startMongod(folder, same, report);
  // Restarted with a password, the mongod of an earlier release would lock that release out.
  const stopWatching = password
    ? watch(folder, () => withLock(turn, () => revive(password)))
    : undefined;

  return {
    uri,
    async close() {
      await stopWatching?.();
      await withLock(turn, leave);
      process.off('exit', stopWithoutWaiting);
    },
  };
}
