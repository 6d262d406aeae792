import { randomUUID } from 'node:crypto';
import { connectDatabase, database, disconnectDatabase } from '@/lib/platform/database';
import { installFeatures } from '@/lib/platform/feature';
import { features } from '@/lib/site/features';

/** Gives the test file a database of its own, emptied before each test unless `keep` is set. */
export function withDatabase({ keep = false } = {}) {
  beforeAll(async () => {
    await connectDatabase(process.env.TEST_MONGODB_URI!, `test-${randomUUID()}`);
    await installFeatures(features);
  });

  beforeEach(async () => {
    if (keep) return;
    const collections = await database().collections();
    await Promise.all(collections.map((collection) => collection.deleteMany({})));
  });

  afterAll(async () => {
    await database().dropDatabase();
    await disconnectDatabase();
  });
}
