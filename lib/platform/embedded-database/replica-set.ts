import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import mongoose from 'mongoose';

export const REPLICA_SET = 'rastro';

const NOT_YET_INITIALIZED = 94;
// A login is needed, or this one is wrong.
const LOGIN_REFUSED: unknown[] = [13, 18];

interface Config {
  members: { _id: number; host: string }[];
}

/** Moves the node one step towards being the primary, and says whether it is there. */
async function advance(admin: mongoose.mongo.Admin, host: string): Promise<boolean> {
  const members = [{ _id: 0, host }];
  try {
    // Unlike `hello`, this needs the login.
    const { config } = (await admin.command({ replSetGetConfig: 1 })) as { config: Config };
    if ((await admin.command({ hello: 1 })).isWritablePrimary) return true;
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
 * Makes the mongod at `uri` the primary of a set of one, also when it last ran on another port.
 * Waits for as long as it lives, since recovery after a crash has no upper bound.
 * False if it ends first, or refuses the login.
 */
export async function becomePrimary(uri: string, isAlive: () => boolean): Promise<boolean> {
  const client = new mongoose.mongo.MongoClient(uri, {
    serverSelectionTimeoutMS: 200,
    minHeartbeatFrequencyMS: 50,
    runtimeAdapters: { os },
  });
  try {
    while (isAlive()) {
      try {
        await client.connect();
        if (await advance(client.db().admin(), new URL(uri).host)) return true;
      } catch (error) {
        if (LOGIN_REFUSED.includes((error as { code?: unknown }).code)) return false;
      }
      await sleep(50);
    }
    return false;
  } finally {
    await client.close();
  }
}
