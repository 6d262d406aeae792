import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** `8.0` of `8.0.23`. Versions of one release share their data files. */
export function releaseOf(version: string): string {
  return version.split('.', 2).join('.');
}

/** Nothing if the program does not run here, or is no mongod. */
export function versionOf(program: string): string | undefined {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  return /db version v(\d+\.\d+\.\d+)/.exec(stdout ?? '')?.[1];
}

function read(folder: string, name: string): string {
  return existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';
}

/** The version of the last mongod that got as far as taking connections. */
function versionInLog(folder: string): string | undefined {
  const runs = read(folder, 'mongod.log').split('"buildInfo":{"version":"').slice(1);
  const served = runs.findLast((run) => run.includes('"Waiting for connections"'));
  return served?.match(/^\d+\.\d+\.\d+/)?.[0];
}

/** The MongoDB that wrote the data in `folder`, if there is any. Data may be older than the record. */
export function writerOf(folder: string): string | undefined {
  if (!existsSync(join(folder, 'files', 'WiredTiger'))) return undefined;
  return read(folder, 'version').trim() || versionInLog(folder);
}

/** For a mongod that is serving `folder`. */
export function recordWriter(folder: string): void {
  const version = versionInLog(folder);
  // Rewriting it needlessly would lose it on a full disk.
  if (version && version !== read(folder, 'version'))
    writeFileSync(join(folder, 'version'), version);
}
