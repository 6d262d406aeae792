import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { OperatorError } from '@/lib/shared/errors';
import { withLock } from './claims';
import { findOnPath, isProgram } from './programs';
import { adviceWithoutBuild } from './systems';
import { releaseOf, versionOf } from './versions';

type Report = (line: string) => void;

function cacheFolder(version: string): string {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return join(cache, 'rastro', `mongodb-${releaseOf(version)}`);
}

// Written last, so an interrupted install is not mistaken for a whole one.
const pointerFile = (version: string): string => join(cacheFolder(version), 'path');

export function earlierInstall(version: string): string | undefined {
  const path = existsSync(pointerFile(version)) ? readFileSync(pointerFile(version), 'utf8') : '';
  return isProgram(path) ? path : undefined;
}

async function fromCondaForge(version: string, report: Report): Promise<string | undefined> {
  const conda = findOnPath('micromamba', 'mamba', 'conda');
  if (!conda) return undefined;
  const release = releaseOf(version);
  report(`Installing MongoDB ${release} from conda-forge. This happens once...`);
  const prefix = join(cacheFolder(version), 'conda');
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, `mongodb=${release}`];
  await promisify(execFile)(conda, args, { maxBuffer: Infinity });
  return join(prefix, 'bin', 'mongod');
}

async function fromMongoDb(version: string, report: Report): Promise<string> {
  report(`Downloading MongoDB ${version}. This happens once...`);
  const { MongoBinary } = await import('mongodb-memory-server-core');
  return MongoBinary.getPath({ version, downloadDir: cacheFolder(version) });
}

async function install(version: string, report: Report): Promise<string> {
  const advice = adviceWithoutBuild();
  for (const source of advice ? [fromCondaForge] : [fromCondaForge, fromMongoDb]) {
    const path = await source(version, report).catch((error: Error) => {
      report(`That did not work: ${error.message.trim().split('\n').at(-1)}`);
    });
    if (path && versionOf(path)) {
      writeFileSync(pointerFile(version), path);
      return path;
    }
  }
  throw new OperatorError(
    advice ??
      `MongoDB could not be obtained. Install MongoDB ${releaseOf(version)} and put mongod on PATH or in MONGOD_PATH, or set MONGODB_URI to a replica set.`,
  );
}

/** Installs a mongod of this version's release into the user's cache, and returns its path. */
export async function installMongod(version: string, report: Report): Promise<string> {
  const folder = cacheFolder(version);
  try {
    mkdirSync(folder, { recursive: true });
  } catch {
    throw new OperatorError(
      `MongoDB cannot be installed in ${folder}. Set XDG_CACHE_HOME to a writable folder, or MONGOD_PATH to a mongod program.`,
    );
  }
  return withLock(
    join(folder, 'install.lock'),
    () => earlierInstall(version) ?? install(version, report),
  );
}
