import mongoose from 'mongoose';
import type { Env } from '../support/rastro-process';
import { startSite } from '../support/start-site';
import { findProblems, tracesOf } from './checks';
import { createClient } from './client';
import { gatherCrowd } from './crowd';
import { createLedger } from './ledger';
import { startMailServer } from './mail-server';
import { until } from './until';

/** Takes what must be undone at the end. The last one given runs first. */
export type Defer = (cleanUp: () => unknown) => void;

export type Stage = Awaited<ReturnType<typeof setStage>>;

export async function withCleanUp<Result>(work: (defer: Defer) => Promise<Result>) {
  const cleanUps: (() => unknown)[] = [];
  try {
    return await work((cleanUp) => cleanUps.unshift(cleanUp));
  } finally {
    for (const cleanUp of cleanUps) await Promise.resolve().then(cleanUp).catch(console.error);
  }
}

/** The production build, on an embedded database unless `env` says otherwise, with a crowd at work. */
export async function setStage(defer: Defer, env: Env = {}) {
  const mail = await startMailServer();
  defer(mail.stop);
  const site = await startSite({ MONGODB_URI: '', SMTP_URL: mail.url, ...env });
  defer(site.dispose);
  const connection = await mongoose.mongo.MongoClient.connect(site.databaseUri());
  defer(() => connection.close());

  const db = connection.db();
  const client = createClient(site.url);
  const ledger = createLedger();
  const crowd = await gatherCrowd(client, ledger);
  defer(() => {
    client.close();
    return crowd.leave().catch(() => undefined);
  });
  await crowd.carriesOn();
  // The first requests also loaded their code.
  client.seen.slowestMs = 0;

  return {
    ...{ site, mail, connection, db, client, ledger, crowd },

    /** Sends the crowd home, and gives the site's tasks time to finish what the faults cut short. */
    async settle() {
      await crowd.carriesOn();
      await crowd.leave();
      const unsent = () => db.collection('tasks').countDocuments({ kind: 'mail' });
      await until('the outbox is empty', async () => (await unsent()) === 0);
      for (const member of ledger.departed) {
        await until('a deleted member is erased', async () => !(await tracesOf(db, member))[0]);
      }
    },

    async problems() {
      const found = [...(await findProblems({ db, ledger, client, mail })), ...client.problems];
      const logged = new Set(site.output().match(/(?<="level":50.*)"err".{0,300}/g));
      return found.length > 0 ? [...found, ...[...logged].map((line) => `logged ${line}`)] : [];
    },
  };
}
