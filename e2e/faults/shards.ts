import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mongo } from 'mongoose';
import { turnsPeopleAway } from './faults';
import { command, mongoProcesses } from './mongo-processes';
import type { Defer, Stage } from './stage';
import { until } from './until';

const SHARDS = ['first', 'second'];
// mongos waits 15 s for a shard before it fails a request, and those failures must be seen too.
const OUTAGE_SECONDS = 20;

type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** A router, a config server and two shards of one node each, so a kill takes a whole shard away. */
export async function startCluster(defer: Defer) {
  const { addReplicaSet, addRouter, kill, start } = await mongoProcesses(defer);
  const [config] = await addReplicaSet('config', 1, '--configsvr');
  const router = await addRouter(`config/${config}`);
  const hosts = new Map<string, string>();
  for (const name of SHARDS) {
    const [host] = await addReplicaSet(name, 1, '--shardsvr');
    await until(`shard ${name} joins`, () => command(router, { addShard: `${name}/${host}` }));
    hosts.set(name, host!);
  }
  return { uri: `mongodb://${router}/rastro`, hosts, kill, start };
}

/** From the manual, so that its steps are the ones that run. */
function documentedKeys() {
  const manual = readFileSync('docs/deployment.md', 'utf8');
  const steps = manual.matchAll(
    /db\.([\w.]+)\.createIndex\(\{ (\w+): 'hashed' \}\);\s+sh\.shardCollection\('rastro\.\1', \{ \2: 'hashed' \}\)/g,
  );
  const keys = [...steps].map(([, name, field]) => ({ name: name!, field: field! }));
  assert.ok(keys.length > 0, 'docs/deployment.md shards no collection.');
  return keys;
}

/** Shards the photos of a site in use. Returns the shards, the one that has only photos first. */
export async function shardPhotos({ db, connection }: Pick<Stage, 'db' | 'connection'>) {
  const home = await connection.db('config').collection('databases').findOne({});
  const other = SHARDS.find((name) => name !== home!.primary)!;
  for (const { name, field } of documentedKeys()) {
    const namespace = `${db.databaseName}.${name}`;
    await db.collection(name).createIndex({ [field]: 'hashed' });
    await db.admin().command({ shardCollection: namespace, key: { [field]: 'hashed' } });
    // The balancer would do this, but only once there are hundreds of megabytes.
    const half = { min: { [field]: mongo.Long.ZERO }, max: { [field]: new mongo.MaxKey() } };
    await db.admin().command({ moveRange: namespace, ...half, toShard: other });
  }
  return [other, home!.primary as string];
}

export async function requirePhotosOnBothShards({ db }: Pick<Stage, 'db'>) {
  for (const { name } of documentedKeys()) {
    const counts = db.collection(name).aggregate([{ $collStats: { count: {} } }]);
    const holders = (await counts.toArray()).filter(({ count }) => count > 0);
    assert.equal(holders.length, SHARDS.length, `${name} is not on both shards.`);
  }
}

export async function killShard(stage: Stage, cluster: Cluster, name: string) {
  const host = cluster.hosts.get(name)!;
  await cluster.kill(host);
  await turnsPeopleAway(stage, OUTAGE_SECONDS);
  const health = await stage.client.ask('GET', '/api/health');
  assert.equal(health?.status, 503, `The health check passed without shard ${name}.`);
  await cluster.start(host);
  await stage.crowd.carriesOn();
}

export async function requireBackup({ site }: Stage) {
  const backup = await site.run(['backup', join(site.folder, 'cluster.backup')]);
  assert.equal(backup.code, 0, `The backup failed: ${backup.stderr}`);
}
