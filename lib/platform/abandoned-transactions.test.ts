import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { withDatabase } from '@/lib/testing/database';
import { endAbandonedTransactions } from './abandoned-transactions';
import { clientPrefix, database } from './database';

withDatabase();

const HOLDER = `
const [dbName, appName, _id] = process.argv.slice(1);
const client = new (require('mongoose').mongo.MongoClient)(process.env.TEST_MONGODB_URI, { appName });
const session = client.startSession();
session.startTransaction();
client.db(dbName).collection('rows').updateOne({ _id }, { $set: { by: _id } }, { session })
  .then(() => console.log('holding'));
process.stdin.once('data', () => session.commitTransaction().then(() => process.exit(0)));
`;

const rows = () => database().collection<{ _id: string; by?: string }>('rows');

/** Another process of the site, halfway through a transaction on the row `name`. */
async function holder(name: string) {
  await rows().insertOne({ _id: name });
  const { databaseName } = database();
  const args = [databaseName, clientPrefix(databaseName) + name, name];
  const child = spawn(process.execPath, ['-e', HOLDER, ...args]);
  await once(child.stdout, 'data');
  return child;
}

test("a killed process's locks are freed, and a live one's transaction is left alone", async () => {
  const live = await holder('live');
  try {
    (await holder('killed')).kill('SIGKILL');

    let isWritten = false;
    const write = rows()
      .updateOne({ _id: 'killed' }, { $set: { by: 'us' } }, { maxTimeMS: 10_000 })
      .finally(() => (isWritten = true));
    const job = async () => {
      while (!isWritten) await endAbandonedTransactions();
    };
    await Promise.all([write, job()]);

    live.stdin.write('commit');
    await once(live, 'exit');
    expect(await rows().find().sort('_id').toArray()).toEqual([
      { _id: 'killed', by: 'us' },
      { _id: 'live', by: 'live' },
    ]);
  } finally {
    live.kill('SIGKILL');
  }
}, 30_000);
