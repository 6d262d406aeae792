import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Stage } from './stage';
import { until } from './until';

// Each fault returns once the crowd is at work again.

export async function killServer({ site, crowd }: Stage) {
  // So that the kills fall on different steps of the members' routine.
  await sleep(randomInt(400));
  await site.kill();
  await site.start();
  await crowd.carriesOn();
}

export async function killDatabase({ site, crowd }: Stage) {
  const killed = site.mongodPid()!;
  process.kill(killed, 'SIGKILL');
  await until('the site restarts its database', () => (site.mongodPid() ?? killed) !== killed);
  await crowd.carriesOn();
}

/** Waits for the first 503, and lets the outage go on for `seconds` more. */
export async function turnsPeopleAway({ client }: Stage, seconds: number) {
  const before = client.seen.unavailable;
  await until('the site answers 503', () => client.seen.unavailable > before);
  await sleep(seconds * 1000);
}

/** Nothing is refused and nothing answers, so writes given up on land after their repeats began. */
export async function freezeDatabase(stage: Stage, seconds: number) {
  const frozen = stage.site.mongodPid()!;
  process.kill(frozen, 'SIGSTOP');
  await turnsPeopleAway(stage, seconds).finally(() => process.kill(frozen, 'SIGCONT'));
  await stage.crowd.carriesOn();
}

export async function takeMailAway({ mail, db, crowd, client }: Stage, failedTries: number) {
  const refusedBefore = client.seen.unavailable;
  const since = new Date();
  await mail.stop();
  await until('a mail has failed often enough', () =>
    db
      .collection('tasks')
      .findOne({ kind: 'mail', 'failure.at': { $gt: since }, attempts: { $gt: failedTries } }),
  );
  await crowd.carriesOn();
  assert.equal(client.seen.unavailable, refusedBefore, 'People were turned away for want of mail.');
  await mail.start();
}
