import { setTimeout as sleep } from 'node:timers/promises';
import { endedAmong } from '@/lib/auth/server/ended-logins';
import { log } from '@/lib/platform/log';
import { Pushes, Subscriptions, type StoredPush, type StoredSubscription } from './push-model';
import { isAllowedEndpoint, postPush, TIMEOUT_MS } from './push-service';

const CLAIM_MS = 3 * TIMEOUT_MS;
const AT_ONCE_PER_SERVICE = 50;
const LOOK_AGAIN_MS = 250;
const FIRST_RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 60 * 60_000;
const GONE = [404, 410];
/** Edge's service says 406 where the others say 429. */
const NOT_NOW = [406, 408, 429];

const fromNow = (ms: number): Date => new Date(Date.now() + ms);

/** Passes over the browsers and services that are being waited for, so they hold up no other. */
function claimNext(underWay: StoredPush[]): Promise<StoredPush | null> {
  const services = underWay.map(({ service }) => service);
  const full = [...new Set(services)].filter(
    (service) => services.filter((one) => one === service).length >= AT_ONCE_PER_SERVICE,
  );
  return Pushes.findOneAndUpdate(
    {
      dueAt: { $lte: fromNow(0) },
      service: { $nin: full },
      subscriptionId: { $nin: underWay.map(({ subscriptionId }) => subscriptionId) },
    },
    { dueAt: fromNow(CLAIM_MS), $inc: { attempts: 1 } },
    { sort: { dueAt: 1 }, hint: { dueAt: 1 }, returnDocument: 'after' },
  ).lean();
}

async function hasEnded({ loginId, endpoint }: StoredSubscription): Promise<boolean> {
  return !isAllowedEndpoint(endpoint) || (await endedAmong([loginId])).length > 0;
}

/** Returns when to try again, if there is any reason to. */
async function attempt(push: StoredPush): Promise<Date | undefined> {
  const { subscriptionId: _id, userId, service, attempts, expiresAt } = push;
  const subscription = await Subscriptions.findOne({ _id, userId }).lean();
  if (!subscription || expiresAt <= fromNow(0)) return;
  const { loginId, notBefore } = subscription;
  const drop = async (): Promise<undefined> =>
    void (await Subscriptions.deleteOne({ _id, loginId }));
  if (await hasEnded(subscription)) return drop();
  if (notBefore && notBefore > fromNow(0)) return notBefore;

  const backOff = fromNow(Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS));
  const answer = await postPush(subscription, push.payload, expiresAt).catch((error: unknown) =>
    log.warn({ err: error, service, attempts }, 'A push service did not answer'),
  );
  if (!answer) return backOff;
  const { status, retryAt } = answer;
  if (status < 300) return;
  if (GONE.includes(status)) return drop();
  log.warn({ service, status, attempts }, 'A push service did not take a push');
  if (status < 500 && !NOT_NOW.includes(status)) return;
  if (retryAt) await Subscriptions.updateOne({ _id }, { notBefore: retryAt });
  return retryAt ?? backOff;
}

async function deliver(push: StoredPush): Promise<void> {
  const dueAt = await attempt(push);
  if (dueAt) await Pushes.updateOne({ _id: push._id }, { dueAt });
  else await Pushes.deleteOne({ _id: push._id });
}

/** Sends what is due, many at a time. Any number of processes may run it at once. */
export async function deliverPushes(stopping = new AbortController().signal): Promise<void> {
  const underWay = new Map<StoredPush, Promise<unknown>>();
  try {
    while (!stopping.aborted) {
      const waitedFor = [...underWay.values()];
      const push = await claimNext([...underWay.keys()]);
      if (push) {
        const delivery = deliver(push)
          .catch((error: unknown) => log.warn({ err: error }, 'A push will be tried again'))
          .finally(() => underWay.delete(push));
        underWay.set(push, delivery);
      } else if (waitedFor.length === 0) return;
      else await Promise.race([...waitedFor, sleep(LOOK_AGAIN_MS)]);
    }
  } finally {
    await Promise.all(underWay.values());
  }
}
