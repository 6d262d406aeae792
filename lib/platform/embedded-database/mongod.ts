import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '@/lib/shared/errors';
import { memoryBudget } from '../memory';
import { claimant, writeClaim } from './claims';
import { findMongod } from './find-mongod';
import { passwordFile, storePassword, uriOf } from './password';
import { freePort } from './ports';
import { becomePrimary, REPLICA_SET } from './replica-set';
import { recordWriter, writerOf } from './versions';

const LARGEST_LOG_BYTES = 10 * 2 ** 20;

const ADVICE: [lastWords: RegExp, advice: string][] = [
  [/No space left/, 'The disk is full; free some space'],
  [/DBPathInUse/, 'Another mongod is using its files; stop that one'],
  [/are too open/, 'Its disk cannot keep a file private; set DATA_DIR to a folder on another'],
];

/** The process id of the mongod that serves `folder`, if one is running. */
export function runningMongod(folder: string): number | undefined {
  return claimant(join(folder, 'mongod.claim'));
}

function lastPort(folder: string): number {
  const file = join(folder, 'port');
  return fs.existsSync(file) ? Number(fs.readFileSync(file, 'utf8')) : 0;
}

function explainExit(folder: string, signal: NodeJS.Signals | null): OperatorError {
  const logFile = join(folder, 'mongod.log');
  const lastWords = fs.readFileSync(logFile, 'utf8').slice(-20_000);
  const advice =
    ADVICE.find(([words]) => words.test(lastWords))?.[1] ??
    (signal === 'SIGILL'
      ? 'MongoDB does not run on this processor; set MONGODB_URI to a database elsewhere'
      : `The reason is at the end of ${logFile}`);
  return new OperatorError(`The embedded database did not start. ${advice}.`);
}

async function launch(folder: string, program: string, password: string): Promise<string> {
  const port = await freePort(lastPort(folder));
  // Rewriting it needlessly would lose it on a full disk.
  if (port !== lastPort(folder)) fs.writeFileSync(join(folder, 'port'), String(port));
  fs.mkdirSync(join(folder, 'files'), { recursive: true });
  storePassword(folder, password);

  const logFile = join(folder, 'mongod.log');
  const logSize = fs.statSync(logFile, { throwIfNoEntry: false })?.size ?? 0;
  if (logSize > LARGEST_LOG_BYTES) fs.renameSync(logFile, `${logFile}.old`);
  const output = fs.openSync(logFile, 'a');
  const { databaseCacheMb, databaseSessions } = memoryBudget();
  const engine = `cache_size=${databaseCacheMb}M,session_max=${databaseSessions}`;
  const child = spawn(
    program,
    [
      // A replica set, because a standalone server loses acknowledged writes when it is killed.
      ...['--replSet', REPLICA_SET, '--oplogSize', '512', '--dbpath', join(folder, 'files')],
      ...['--bind_ip', '127.0.0.1', '--port', String(port), '--nounixsocket', '--quiet'],
      // Without the second, anyone on this machine could make themselves the first user.
      ...['--keyFile', passwordFile(folder), '--setParameter', 'enableLocalhostAuthBypass=false'],
      ...['--wiredTigerEngineConfigString', engine],
      ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
      ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
    ],
    // In its own process group, or Ctrl-C would stop it under the requests still in flight.
    { detached: true, stdio: ['ignore', output, output] },
  );
  fs.closeSync(output);
  child.unref();
  try {
    if (child.pid) writeClaim(join(folder, 'mongod.claim'), child.pid);
    await once(child, 'spawn');
  } catch (error) {
    child.kill();
    throw new OperatorError(`The embedded database did not start: ${(error as Error).message}.`);
  }
  const isAlive = (): boolean => child.exitCode === null && !child.signalCode;
  const uri = uriOf(port, password);
  if (await becomePrimary(uri, isAlive)) return uri;
  throw explainExit(folder, child.signalCode);
}

/** The address of the mongod that serves `folder`, if one does and it accepts this login. */
export async function adoptMongod(folder: string, password?: string): Promise<string | undefined> {
  const isAlive = (): boolean => runningMongod(folder) !== undefined;
  const uri = uriOf(lastPort(folder), password);
  return isAlive() && (await becomePrimary(uri, isAlive)) ? uri : undefined;
}

/** Takes the place of any that is running. Returns its address once it takes writes. */
export async function startMongod(
  folder: string,
  password: string,
  report: (line: string) => void,
): Promise<string> {
  const program = await findMongod(writerOf(folder), report);
  report('Starting the database...');
  await stopMongod(folder);
  const uri = await launch(folder, program, password);
  recordWriter(folder);
  return uri;
}

/** The signal is sent at once; the promise waits for the process to end. */
export async function stopMongod(folder: string): Promise<void> {
  const pid = runningMongod(folder);
  if (pid) process.kill(pid, 'SIGTERM');
  while (runningMongod(folder)) await sleep(50);
}
