import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Types } from 'mongoose';
import { connectDatabase, database, disconnectDatabase } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import type { Row } from '../catalogue';
import { median, range, timed } from '../measure';
import { register, type Member } from '../members';
import { atMost, figure } from '../report';

const PATIENCE_MS = 120_000;
const ROUNDS = 15;

/** Until nothing is left to store, push or mail, so that one cut's work is not timed as the next one's. */
async function quiet() {
  const began = performance.now();
  const waiting = { $or: [{ toPush: true }, { toMail: true }] };
  let storedMs: number | undefined;
  for (; ; await sleep(50)) {
    assert(performance.now() - began < PATIENCE_MS, 'Notifications did not catch up.');
    if (await database().collection('tasks').findOne({ kind: 'favorite-news' })) continue;
    storedMs ??= performance.now() - began;
    if (!(await database().collection('notifications').findOne(waiting))) return storedMs;
  }
}

async function markFavorite(advertId: string, count: number) {
  const { priceCents } = (await database()
    .collection('adverts')
    .findOne({ _id: new Types.ObjectId(advertId) }))!;
  await database()
    .collection('favorites')
    .insertMany(
      range(count).map(() => ({
        _id: orderedId(),
        userId: orderedId(),
        advertId: new Types.ObjectId(advertId),
        markedCents: priceCents,
        lowestCents: priceCents,
      })),
    );
}

async function cut(url: string, { token }: Member, advertId: string, price: number) {
  const requestMs = await timed(async () => {
    const response = await fetch(`${url}/api/adverts/${advertId}`, {
      method: 'PATCH',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ price }),
    });
    assert(response.ok, await response.text());
  });
  return { requestMs, storedMs: requestMs + (await quiet()) };
}

export const notifications: Row = async ({ big: { site }, scaled }) => {
  await connectDatabase(site.databaseUri());
  try {
    const count = scaled(10_000);
    const seller = await register(site.url);
    const publish = async () => (await seller.publish({ price: 90_000 }))._id;
    const [loved, unloved, spare] = [await publish(), await publish(), await publish()];
    await markFavorite(loved, count);

    const [many, none] = [[], []] as [number[], number[]];
    let slowestMs = 0;
    for (const round of range(ROUNDS)) {
      const price = Math.floor(80_000 * 0.9 ** round);
      // Not counted. It lets both of the others follow a cut that told nobody.
      await cut(site.url, seller, spare, price);
      none.push((await cut(site.url, seller, unloved, price)).requestMs);
      const { requestMs, storedMs } = await cut(site.url, seller, loved, price);
      many.push(requestMs);
      slowestMs = Math.max(slowestMs, storedMs);
      const told = { subject: `advert:${loved}`, 'sentence.prices.asking': price * 100 };
      assert.equal(await database().collection('notifications').countDocuments(told), count);
    }

    return [
      atMost(
        `A price cut with ${figure(count)} favorites, against none`,
        median(many) / median(none),
        1.2,
        '×',
        `${figure(median(many))} and ${figure(median(none))} ms`,
      ),
      atMost(`Storing their notifications, slowest of ${ROUNDS}`, slowestMs / 1000, 30, ' s'),
    ];
  } finally {
    await disconnectDatabase();
  }
};
