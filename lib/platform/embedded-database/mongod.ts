import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '@/lib/shared/errors';
import { claimant, writeClaim } from './claims';
import { findMongod } from './find-mongod';
import { freePort } from './ports';
import { becomePrimary, REPLICA_SET } from './replica-set';
import { recordWriter, writerOf } from './versions';

const LARGEST_LOG_BYTES = 10 * 2 ** 20;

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
  const advice = /No space left/.test(lastWords)
    ? 'The disk is full; free some space'
    : /DBPathInUse/.test(lastWords)
      ? 'Another mongod is using its files; stop that one'
      : signal === 'SIGILL'
        ? 'MongoDB does not run on this processor; set MONGODB_URI to a database elsewhere'
        : `The reason is at the end of ${logFile}`;
  return new OperatorError(`The embedded database did not start. ${advice}.`);
}

async function launch(folder: string, program: string): Promise<number> {
  const port = await freePort(lastPort(folder));
  // Rewriting it needlessly would lose it on a full disk.
  if (port !== lastPort(folder)) fs.writeFileSync(join(folder, 'port'), String(port));
  fs.mkdirSync(join(folder, 'files'), { recursive: true });

  const logFile = join(folder, 'mongod.log');
  const logSize = fs.statSync(logFile, { throwIfNoEntry: false })?.size ?? 0;
  if (logSize > LARGEST_LOG_BYTES) fs.renameSync(logFile, `${logFile}.old`);
  const output = fs.openSync(logFile, 'a');
  const child = spawn(
    program,
    [
      // A replica set, because a standalone server loses acknowledged writes when it is killed.
      ...['--replSet', REPLICA_SET, '--oplogSize', '512', '--dbpath', join(folder, 'files')],
      ...['--bind_ip', '127.0.0.1', '--port', String(port), '--nounixsocket', '--quiet'],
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
  if (await becomePrimary(port, () => child.exitCode === null && !child.signalCode)) return port;
  throw explainExit(folder, child.signalCode);
}

/** Adopts the mongod that serves `folder`, or starts one. Returns its port once it takes writes. */
export async function ensureMongod(
  folder: string,
  report: (line: string) => void,
): Promise<number> {
  const isAlive = (): boolean => runningMongod(folder) !== undefined;
  if (isAlive() && (await becomePrimary(lastPort(folder), isAlive))) return lastPort(folder);
  const program = await findMongod(writerOf(folder), report);
  report('Starting the database...');
  const port = await launch(folder, program);
  recordWriter(folder);
  return port;
}

/** The signal is sent at once; the promise waits for the process to end. */
export async function stopMongod(folder: string): Promise<void> {
  const pid = runningMongod(folder);
  if (pid) process.kill(pid, 'SIGTERM');
  while (runningMongod(folder)) await sleep(50);
}
