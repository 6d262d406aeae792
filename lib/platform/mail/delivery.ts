import { log } from '../log';
import { Outbox, type ClaimedMail } from './model';
import { describeFailure, isRecipientRefused, send } from './transport';

// A claim is short and renewed while sending, so a killed process holds a mail up only briefly.
const CLAIM_MS = 20_000;
const RENEW_MS = 5000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 10 * 60 * 1000;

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
    const failure = { ...about, ...describeFailure(error) };
    if (!isRecipientRefused(error)) {
      log.warn(failure, 'A mail could not be sent and will be tried again');
      return postpone(mail, Math.min(FIRST_RETRY_MS * 2 ** (mail.attempts - 1), LONGEST_RETRY_MS));
    }
    log.error(failure, 'Gave up on a mail: its recipient was refused');
  }
  await settle(mail);
}

/** Sends what is due, oldest first. Any number of processes may run it at once. */
export async function deliverDueMail(stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted) {
    const mail = await claimNext();
    if (!mail) return;
    await deliver(mail);
  }
}
