import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '../log';
import { describeFailure, kindOfFailure } from './failures';
import { Outbox, type ClaimedMail } from './model';
import { send } from './transport';

// A claim is short and renewed while sending, so a killed process holds a mail up only briefly.
const CLAIM_MS = 20_000;
const RENEW_MS = 5000;
const FIRST_RETRY_MS = 2000;
// A server that has said no is asked seldom, as it holds repeats against the sender.
const LONGEST_RETRY_MS = { passing: 10 * 60_000, setup: 4 * 60 * 60_000 };
const PATIENCE_AT_STOP_MS = 15_000;

function fromNow(ms: number): Date {
  return new Date(Date.now() + ms);
}

function claimNext(): Promise<ClaimedMail | null> {
  return Outbox.findOneAndUpdate(
    { dueAt: { $lte: fromNow(0) } },
    { $set: { dueAt: fromNow(CLAIM_MS) }, $inc: { attempts: 1 } },
    { sort: { dueAt: 1 }, returnDocument: 'after' },
  ).lean<ClaimedMail>();
}

/** Does nothing once the mail is settled, or claimed anew by another process. */
async function postpone({ _id, attempts }: ClaimedMail, ms: number): Promise<void> {
  await Outbox.updateOne({ _id, attempts, dueAt: { $exists: true } }, { dueAt: fromNow(ms) });
}

async function settle({ _id }: ClaimedMail): Promise<void> {
  await Outbox.updateOne(
    { _id },
    { $set: { settledAt: fromNow(0) }, $unset: { letter: true, dueAt: true } },
  );
}

async function sendWhileClaimed(mail: ClaimedMail): Promise<void> {
  // A missed renewal risks a second copy at worst, which is no reason to stop sending.
  const renew = (): void => void postpone(mail, CLAIM_MS).catch(() => undefined);
  const renewal = setInterval(renew, RENEW_MS);
  try {
    await send(mail);
  } finally {
    clearInterval(renewal);
  }
}

async function deliver(mail: ClaimedMail): Promise<void> {
  const about = { mail: mail._id, attempts: mail.attempts };
  if (mail.expiresAt <= fromNow(0)) {
    log.error(about, 'Gave up on a mail: it expired before it could be sent');
    return settle(mail);
  }
  try {
    await sendWhileClaimed(mail);
  } catch (error) {
    const failure = describeFailure(error);
    const kind = kindOfFailure(error);
    await Outbox.updateOne(
      { _id: mail._id },
      { failure: { ...failure, kind, at: fromNow(0) } },
      { ignoreUndefined: true },
    );
    if (kind !== 'final') {
      log.warn({ ...about, ...failure }, 'A mail could not be sent and will be tried again');
      return postpone(
        mail,
        Math.min(FIRST_RETRY_MS * 2 ** (mail.attempts - 1), LONGEST_RETRY_MS[kind]),
      );
    }
    log.error({ ...about, ...failure }, 'Gave up on a mail: it was refused for good');
  }
  await settle(mail);
}

/** A slow server must not hold up a shutdown. The mail's claim lapses, and it is sent again. */
async function deliverUnlessStopped(mail: ClaimedMail, stopping: AbortSignal): Promise<void> {
  const ended = new AbortController();
  const { signal } = ended;
  const stopped = stopping.aborted ? Promise.resolve() : once(stopping, 'abort', { signal });
  const outOfPatience = stopped.then(() => sleep(PATIENCE_AT_STOP_MS, undefined, { signal }));
  await Promise.race([deliver(mail), outOfPatience]).finally(() => ended.abort());
}

/** Sends what is due, oldest first. Any number of processes may run it at once. */
export async function deliverDueMail(stopping = new AbortController().signal): Promise<void> {
  while (!stopping.aborted) {
    const mail = await claimNext();
    if (!mail) return;
    await deliverUnlessStopped(mail, stopping);
  }
}
