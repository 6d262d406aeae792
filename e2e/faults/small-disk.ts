import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Defer } from './stage';

// MongoDB's journal takes 200 MB, and it builds no index with less than 500 MB to spare.
const SIZE = '800m';
const OWN_MOUNTS = ['--user', '--map-root-user', '--mount'];

/** The machine cannot stage this drill, which is neither a pass nor a failure. */
export class NotRun extends Error {}

/** Runs this script again where its mounts are its own and end with it. Gives its exit code. */
export function rerunWithOwnMounts(): number | undefined {
  if (process.env.FAULTS_OWN_MOUNTS) return undefined;
  if (spawnSync('unshare', [...OWN_MOUNTS, 'true']).status !== 0) return undefined;
  const script = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const env = { ...process.env, FAULTS_OWN_MOUNTS: 'yes' };
  return spawnSync('unshare', [...OWN_MOUNTS, ...script], { env, stdio: 'inherit' }).status ?? 1;
}

export function mountSmallDisk(defer: Defer) {
  if (!process.env.FAULTS_OWN_MOUNTS) throw new NotRun('it needs Linux, and leave to "unshare"');
  const folder = mkdtempSync(join(tmpdir(), 'rastro-disk-'));
  defer(() => rmSync(folder, { recursive: true, force: true }));
  const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${SIZE}`, 'tmpfs', folder]);
  if (mount.status !== 0) throw new NotRun(`no tmpfs: ${mount.error ?? mount.stderr}`.trim());
  defer(() => spawnSync('umount', ['--lazy', folder]));

  const ballast = join(folder, 'ballast');
  const block = Buffer.alloc(2 ** 20);
  return {
    folder,
    fill() {
      try {
        for (;;) appendFileSync(ballast, block);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(ballast),
  };
}
