import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Site } from '../support/start-site';
import { catalogueAt, furnish, seed, type Catalogue } from './catalogue';
import { cpuWithDatabase, inParallel, range } from './measure';
import { register, type Member } from './members';

/** The release that this checkout is compared with. */
export const RELEASE = '9e949f0';

const QUIET_CPU_MS = 150;

export interface Pair {
  ours: Catalogue;
  release: Catalogue;
  /** Logged in on both. Their own calls go to the release. */
  members: Member[];
}

/** Takes the release out of git and builds it, unless `folder` holds it already. Returns its command. */
export function buildRelease(folder: string): string[] {
  if (!existsSync(join(folder, '.next/rastro-stamp'))) {
    console.error(`Building ${RELEASE} in ${folder}...`);
    mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', RELEASE], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    execFileSync('npm', ['run', 'build'], { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  return [process.execPath, join(folder, 'lib/cli/setup/rastro.mjs')];
}

/** An upgraded site may go on with its search keys in the background. */
async function untilQuiet(site: Site): Promise<void> {
  for (let waited = 0; ; waited++) {
    const before = cpuWithDatabase(site);
    await sleep(1000);
    if (cpuWithDatabase(site) - before < QUIET_CPU_MS) return;
    assert(waited < 900, 'A site never came to rest.');
  }
}

/** The release writes the catalogue, since it could not open ours, and we get a copy of it. */
export async function openPair(
  sites: { ours: Site; release: Site },
  { adverts, members: count, keep }: { adverts: number; members: number; keep?: string },
): Promise<Pair> {
  const { ours, release } = sites;
  await seed(release, adverts, keep && join(keep, `adverts-${adverts}-${RELEASE}`));
  await release.start();
  const advert = await furnish(release);
  const members = await inParallel(range(count), () => register(release.url));
  for (const member of members) await member.call(`/api/favorites/${advert._id}`, {});
  await release.stop();

  cpSync(release.dataDir, ours.dataDir, { recursive: true });
  for (const site of [release, ours]) await site.start();
  for (const site of [release, ours]) await untilQuiet(site);
  return {
    ours: catalogueAt(ours, adverts, advert),
    release: catalogueAt(release, adverts, advert),
    members,
  };
}
