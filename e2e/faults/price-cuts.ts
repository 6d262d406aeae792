import assert from 'node:assert/strict';
import mongoose from 'mongoose';
import { startSite, type Site } from '../support/start-site';
import { join } from './member';
import type { Defer, Stage } from './stage';
import { until } from './until';

const { ObjectId } = mongoose.Types;
const FAVORITES = 3000;

/** Kills every process partway through telling a crowd of one change, and lets them finish it. */
async function killPartway(
  { connection, db }: Stage,
  sites: Site[],
  { advertId, userIds }: { advertId: string; userIds: mongoose.Types.ObjectId[] },
  kind: string,
  change: () => Promise<unknown>,
) {
  const notifications = db.collection('notifications');
  const told = { subject: `advert:${advertId}`, kind };

  // A step takes milliseconds, so a transaction of ours holds the place of a member in the middle.
  const storedBefore = await connection.withSession(async (session) => {
    session.startTransaction();
    const place = { ...told, userId: userIds[FAVORITES / 2] };
    await notifications.updateOne(place, { $set: { held: true } }, { upsert: true, session });
    await change();
    await until('the first members are told', () => notifications.findOne(told));
    await Promise.all(sites.map((site) => site.kill()));
    await session.abortTransaction();
    return notifications.distinct('_id', told);
  });
  assert.ok(storedBefore.length < FAVORITES, 'The kill left nothing to finish.');

  await Promise.all(sites.map((site) => site.start()));
  const queued = { kind: 'favorite-news', 'payload.advertId': advertId };
  await until('all are told', async () => !(await db.collection('tasks').findOne(queued)));
  const stored = await notifications.find(told).sort({ userId: 1 }).toArray();
  assert.equal(
    stored.map(({ userId }) => userId).join(),
    userIds.join(),
    'Not each was told once.',
  );
  // One that was stored a second time would have replaced the first, under a new id.
  const kept = await notifications.countDocuments({ _id: { $in: storedBefore } });
  assert.equal(kept, storedBefore.length, 'A member was told again.');
}

/** Each round cuts the price of a much-loved advert and then sells it, with two processes at work. */
export async function killWhileNotifying(stage: Stage, defer: Defer, rounds: number) {
  const { site, mail, db, client, ledger, crowd } = stage;
  const env = { MONGODB_URI: site.databaseUri(), SMTP_URL: mail.url, APP_URL: site.url };
  const sites = [site, await startSite(env)];
  defer(sites[1]!.dispose);
  const seller = await join(client, ledger);

  for (let round = 0; round < rounds; round++) {
    const advert = await seller.publish('uploaded first');
    // Dated long ago, since only those who marked it before a change are told.
    const userIds = Array.from({ length: FAVORITES }, (_, at) =>
      ObjectId.createFromTime(1 + round * FAVORITES + at),
    );
    const advertId = new ObjectId(advert._id);
    const prices = { markedCents: advert.priceCents, lowestCents: advert.priceCents };
    await db
      .collection('favorites')
      .insertMany(userIds.map((_id) => ({ _id, userId: _id, advertId, ...prices })));
    const fans = { advertId: advert._id, userIds };

    await killPartway(stage, sites, fans, 'price-drop', () => {
      advert.priceCents /= 2;
      const body = { price: (advert.priceCents / 100).toFixed(2) };
      return seller.write('PATCH', `/api/adverts/${advert._id}`, { body });
    });
    await killPartway(stage, sites, fans, 'sold', () => seller.markSold(advert));
    await crowd.carriesOn();
  }
}
