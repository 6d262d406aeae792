import mongoose from 'mongoose';

async function dropWorkersDatabases() {
  const client = await mongoose.mongo.MongoClient.connect(process.env.TEST_MONGODB_URI!);
  const filter = { name: { $regex: `^${process.env.TEST_DATABASE_PREFIX}` } };
  const { databases } = await client.db().admin().listDatabases({ filter, nameOnly: true });
  for (const { name } of databases) await client.db(name).dropDatabase();
  await client.close();
}

export default async function tearDown() {
  await dropWorkersDatabases();
  await (globalThis as { removeReplicaSet?: () => Promise<void> }).removeReplicaSet?.();
}
