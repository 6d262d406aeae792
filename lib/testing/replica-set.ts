import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openEmbeddedDatabase } from '../platform/embedded-database/embedded-database';
import { scratchFolder } from './scratch-folder';

/** Sets TEST_MONGODB_URI to a throwaway replica set, unless it is set. Returns the clean-up. */
export async function provideReplicaSet() {
  if (process.env.TEST_MONGODB_URI) return async () => {};
  const folder = mkdtempSync(join(scratchFolder(), 'rastro-tests-'));
  const embedded = await openEmbeddedDatabase(folder, { report: console.error });
  process.env.TEST_MONGODB_URI = embedded.uri;
  return async () => {
    await embedded.close();
    rmSync(folder, { recursive: true, force: true });
  };
}
