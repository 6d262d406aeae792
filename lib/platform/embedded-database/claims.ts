import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A claim is a pid file. It is void once its process has ended. */
interface Claim {
  pid: number;
  birth?: string;
  /** Its own path, so that the claims in a copied folder are void. */
  file: string;
}

/** Tells a live process from a later one with the same id. Undefined once it has ended. */
function startTimeOf(pid: number): string | undefined {
  if (!existsSync('/proc/self/stat')) {
    const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' };
    const { stdout } = spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], { env });
    return stdout.toString().trim() || undefined;
  }
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state, threads, startTime] = [fields[0], fields[17], fields[19]];
    // In a container without an init, an ended process stays listed for ever.
    return state === 'Z' && Number(threads) <= 1 ? undefined : startTime;
  } catch {
    return undefined;
  }
}

function describe(file: string, pid: number): string {
  return JSON.stringify({ pid, birth: startTimeOf(pid), file } satisfies Claim);
}

export function writeClaim(file: string, pid: number): void {
  writeFileSync(file, describe(file, pid));
}

/** The id of the live process that `file` names, if there is one. */
export function claimant(file: string): number | undefined {
  try {
    const claim = JSON.parse(readFileSync(file, 'utf8')) as Claim;
    const holds = claim.file === file && claim.birth && claim.birth === startTimeOf(claim.pid);
    return holds ? claim.pid : undefined;
  } catch {
    return undefined;
  }
}

/** Claims `file` for this process unless a live one has it. Removing the file gives it back. */
export function tryLock(file: string): boolean {
  // Linking is atomic, so nobody reads a claim that is half written.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, describe(file, process.pid));
  try {
    if (existsSync(file) && !claimant(file)) rmSync(file, { force: true });
    linkSync(draft, file);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

export async function withLock<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  while (!tryLock(file)) await sleep(100);
  try {
    return await work();
  } finally {
    rmSync(file, { force: true });
  }
}
