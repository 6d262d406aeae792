import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { provideReplicaSet } from './replica-set';

export default async function setUp() {
  // Saved mail and notes of erasures must stay out of the checkout's own site.
  process.env.DATA_DIR = '.test-results/data';
  // Imports are planned by a process that runs from a bundle.
  const bundle = "import('./lib/cli/setup/build.mjs').then((build) => build.buildCommand())";
  execFileSync(process.execPath, ['--eval', bundle]);
  Object.assign(globalThis, { removeReplicaSet: await provideReplicaSet() });
  process.env.TEST_DATABASE_PREFIX = `test-${randomUUID()}-`;
  // Test files run in this process with `--runInBand`, and would share what it has read.
  Reflect.deleteProperty(globalThis, 'rastroSingletons');
}
