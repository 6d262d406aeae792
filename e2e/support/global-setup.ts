import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { provideReplicaSet } from '@/lib/testing/replica-set';
import { scratchFolder } from '@/lib/testing/scratch-folder';
import { findChromium } from './chromium';

export default async function setUp() {
  const task = join(__dirname, '../../lib/cli/setup/task.mjs');
  execFileSync(process.execPath, [task, 'build'], { stdio: 'inherit' });
  process.env.CHROMIUM_PATH = findChromium();
  const removeReplicaSet = await provideReplicaSet();
  // For the sites' folders and the browsers' profiles.
  process.env.TMPDIR = scratchFolder();
  return removeReplicaSet;
}
