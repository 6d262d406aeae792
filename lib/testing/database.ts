import { connectDatabase, database, disconnectDatabase } from '@/lib/platform/database';
import { installFeatures } from '@/lib/platform/feature';
import { features } from '@/lib/site/features';

async function collectionNames() {
  return (await database().collections()).map(({ collectionName }) => collectionName);
}

/** One query finds the few collections that hold something, which is quicker than emptying all. */
async function emptyDatabase() {
  const firstRowOf = (name: string) => [{ $limit: 1 }, { $project: { name: { $literal: name } } }];
  const [first, ...others] = await collectionNames();
  if (!first) return;
  const filled = await database()
    .collection(first)
    .aggregate([
      ...firstRowOf(first),
      ...others.map((coll) => ({ $unionWith: { coll, pipeline: firstRowOf(coll) } })),
    ])
    .toArray();
  await Promise.all(filled.map(({ name }) => database().collection(name).deleteMany({})));
}

/** Every collection with its options and indexes, as text to compare. */
async function layout() {
  const collections = await database().listCollections().toArray();
  const lines = collections.map(async (collection) =>
    JSON.stringify([collection, await database().collection(collection.name).indexes()]),
  );
  return (await Promise.all(lines)).sort().join('\n');
}

/**
 * Gives the test file an empty database, emptied again before each test unless `keep` is set.
 * Making the indexes takes a second, so it passes to the worker's next file if they are unchanged.
 */
export function withDatabase({ keep = false } = {}) {
  let installed: string | undefined;

  beforeAll(async () => {
    const { TEST_MONGODB_URI, TEST_DATABASE_PREFIX, JEST_WORKER_ID } = process.env;
    await connectDatabase(TEST_MONGODB_URI!, `${TEST_DATABASE_PREFIX}${JEST_WORKER_ID}`);
    const inherited = await collectionNames();
    await emptyDatabase();
    // The plans that suited another file's rows must not decide how these are read.
    await Promise.all(inherited.map((name) => database().command({ planCacheClear: name })));
    await installFeatures(
      inherited.length > 0 ? features.map((feature) => ({ ...feature, models: [] })) : features,
    );
    installed = await layout();
  });

  if (!keep) beforeEach(emptyDatabase);

  afterAll(async () => {
    if ((await layout()) !== installed) await database().dropDatabase();
    await disconnectDatabase();
  });
}
