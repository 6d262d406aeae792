import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import mongoose from 'mongoose';

export const REPLICA_SET = 'rastro';

const NOT_YET_INITIALIZED = 94;

interface Config {
  members: { _id: number; host: string }[];
}

/** Moves the node one step towards being the primary, and says whether it is there. */
async function advance(admin: mongoose.mongo.Admin, host: string): Promise<boolean> {
  if ((await admin.command({ hello: 1 })).isWritablePrimary) return true;
  const members = [{ _id: 0, host }];
  try {
    const { config } = (await admin.command({ replSetGetConfig: 1 })) as { config: Config };
    if (config.members[0]?.host !== host) {
      await admin.command({ replSetReconfig: { ...config, members }, force: true });
    }
  } catch (error) {
    if ((error as { code?: number }).code !== NOT_YET_INITIALIZED) throw error;
    await admin.command({ replSetInitiate: { _id: REPLICA_SET, members } });
  }
  return false;
}

/**
 * Makes the mongod on `port` the primary of a set of one, also when it last ran on another port.
 * Waits for as long as it lives, since recovery after a crash has no upper bound.
 */
export async function becomePrimary(port: number, isAlive: () => boolean): Promise<boolean> {
  const host = `127.0.0.1:${port}`;
  const client = new mongoose.mongo.MongoClient(`mongodb://${host}`, {
    directConnection: true,
    serverSelectionTimeoutMS: 200,
    minHeartbeatFrequencyMS: 50,
    runtimeAdapters: { os },
  });
  try {
    while (isAlive()) {
      const step = client.connect().then(() => advance(client.db().admin(), host));
      if (await step.catch(() => false)) return true;
      await sleep(50);
    }
    return false;
  } finally {
    await client.close();
  }
}
