import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { OperatorError } from '@/lib/shared/errors';
import { settings } from '../settings';
import { withLock } from './claims';
import { findOnPath, isProgram } from './programs';

// Data files only move between neighbouring releases, so changing this needs an upgrade path.
const RELEASE = '8.0';
const DOWNLOAD_VERSION = '8.0.23';
const OLDEST_MAJOR = 7;

type Report = (line: string) => void;

function cacheFolder(): string {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return join(cache, 'rastro', `mongodb-${RELEASE}`);
}

// Written last, so an interrupted install is not mistaken for a whole one.
const pointerFile = (): string => join(cacheFolder(), 'path');

function earlierInstall(): string | undefined {
  const path = existsSync(pointerFile()) ? readFileSync(pointerFile(), 'utf8') : '';
  return isProgram(path) ? path : undefined;
}

function recentOnPath(): string | undefined {
  const path = findOnPath('mongod');
  const version = path && spawnSync(path, ['--version'], { encoding: 'utf8' }).stdout;
  return Number(version?.match(/db version v(\d+)/)?.[1]) >= OLDEST_MAJOR ? path : undefined;
}

async function fromCondaForge(report: Report): Promise<string | undefined> {
  const conda = findOnPath('micromamba', 'mamba', 'conda');
  if (!conda) return undefined;
  report(`Installing MongoDB ${RELEASE} from conda-forge. This happens once...`);
  const prefix = join(cacheFolder(), 'conda');
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, `mongodb=${RELEASE}`];
  await promisify(execFile)(conda, args, { maxBuffer: Infinity });
  return join(prefix, 'bin', 'mongod');
}

async function fromMongoDb(report: Report): Promise<string> {
  report(`Downloading MongoDB ${DOWNLOAD_VERSION}. This happens once...`);
  const { MongoBinary } = await import('mongodb-memory-server-core');
  return MongoBinary.getPath({ version: DOWNLOAD_VERSION, downloadDir: cacheFolder() });
}

async function install(report: Report): Promise<string> {
  for (const source of [fromCondaForge, fromMongoDb]) {
    const path = await source(report).catch((error: Error) => {
      report(`That did not work: ${error.message.trim().split('\n').at(-1)}`);
    });
    if (path && isProgram(path)) {
      writeFileSync(pointerFile(), path);
      return path;
    }
  }
  throw new OperatorError(
    `MongoDB could not be obtained. Install MongoDB ${RELEASE} and put mongod on PATH or in MONGOD_PATH, or set MONGODB_URI to a replica set.`,
  );
}

/** The path of a `mongod` program, installed into the user's cache if there is none. */
export async function findMongod(report: Report): Promise<string> {
  const chosen = settings().MONGOD_PATH;
  if (chosen && !isProgram(chosen)) {
    throw new OperatorError(
      `The setting MONGOD_PATH must name the mongod program, and ${chosen} is not a program.`,
    );
  }
  const found = chosen ?? earlierInstall() ?? recentOnPath();
  if (found) return found;

  try {
    mkdirSync(cacheFolder(), { recursive: true });
  } catch {
    throw new OperatorError(
      `MongoDB cannot be installed in ${cacheFolder()}. Set XDG_CACHE_HOME to a writable folder, or MONGOD_PATH to a mongod program.`,
    );
  }
  return withLock(join(cacheFolder(), 'install.lock'), () => earlierInstall() ?? install(report));
}
