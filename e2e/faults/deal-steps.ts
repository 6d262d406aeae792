import assert from 'node:assert/strict';
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import mongoose from 'mongoose';
import type { Deal } from '@/lib/deals/schema';
import type { AdvertEntry } from './ledger';
import { join, type Member } from './member';
import type { Stage } from './stage';
import { until } from './until';

const DAY_MS = 24 * 60 * 60_000;

/** Takes steps until each is acknowledged, and enters the result in the ledger. */
function dealings({ ledger }: Stage) {
  function enter({ json }: { json: { deal: Deal } }) {
    const { _id, state, version, price } = json.deal;
    ledger.deals.set(_id, { _id, state, version, priceCents: price * 100 });
    return _id;
  }

  return {
    async offer(buyer: Member, advert: AdvertEntry) {
      const headers = { 'idempotency-key': randomUUID() };
      const body = { advertIds: [advert._id], price: 50 };
      return enter(await buyer.write('POST', '/api/deals', { headers, body }));
    },

    async step(member: Member, id: string, step: string, fields = {}) {
      const { version } = ledger.deals.get(id)!;
      const body = { step, version, ...fields };
      enter(await member.write('POST', `/api/deals/${id}/steps`, { body }));
      assert.equal(ledger.deals.get(id)!.version, version + 1, `A ${step} was taken twice.`);
    },

    /** For what another deal's step must have done to this one. */
    movesTo(id: string, state: Deal['state']) {
      const entry = ledger.deals.get(id)!;
      ledger.deals.set(id, { ...entry, state, version: entry.version + 1 });
    },
  };
}

/** Three are accepted. The first drops out, the second buys, and the third loses. */
async function sellOne(stage: Stage, seller: Member, buyers: Member[], advert: AdvertEntry) {
  const { offer, step, movesTo } = dealings(stage);
  const ids = await Promise.all(buyers.map((buyer) => offer(buyer, advert)));
  const [first, second, third] = ids as [string, string, string];
  for (const id of ids) await step(seller, id, 'accept');
  await step(buyers[0]!, first, 'cancel');
  movesTo(second, 'offered');
  await step(seller, second, 'counter', { price: 60 });
  await step(buyers[1]!, second, 'accept');
  const time = new Date(Date.now() + 2 * DAY_MS).toISOString();
  await step(buyers[1]!, second, 'propose-times', { times: [time] });
  await step(seller, second, 'fix-time', { time });
  await step(seller, second, 'complete');
  movesTo(third, 'lost');
  advert.sold = true;
}

/** At one instant, no deal's step is stored without its flags and its notification. */
function requireWholeSteps({ connection, db }: Stage) {
  return connection.withSession({ snapshot: true }, async (session) => {
    const read = (name: string) => db.collection(name).find({}, { session }).toArray();
    const deals = await read('deals');
    const notifications = await read('notifications');
    for (const { _id, reserved, sold } of await read('adverts')) {
      const states = deals.flatMap((deal) => (_id.equals(deal.advertIds[0]) ? deal.state : []));
      if (states.length === 0) continue;
      const count = (state: string) => states.filter((one) => one === state).length;
      const flags = [Number(reserved), Number(sold)];
      assert.deepEqual([count('agreed'), count('completed')], flags, 'Flags and deals disagree.');
    }
    for (const { _id, history, ownerId, guestId } of deals) {
      const { by, at } = history.at(-1);
      const isTold = notifications.some(
        ({ dealId, userId, createdAt }) =>
          dealId === _id && userId.equals(by === 'guest' ? ownerId : guestId) && createdAt >= at,
      );
      assert.ok(isTold, 'A step has no notification.');
    }
  });
}

/** A step takes milliseconds, so a transaction of ours stops it between the deal and its advert. */
async function killInsideAcceptance(stage: Stage, seller: Member, buyer: Member) {
  const { site, connection, db } = stage;
  const { offer, step } = dealings(stage);
  const advert = await seller.publish('uploaded first');
  const id = await offer(buyer, advert);
  const aborted = async (): Promise<number> =>
    (await db.admin().serverStatus()).transactions.totalAborted;

  await connection.withSession(async (session) => {
    session.startTransaction();
    const _id = new mongoose.Types.ObjectId(advert._id);
    await db.collection('adverts').updateOne({ _id }, { $set: { held: true } }, { session });
    const before = await aborted();
    const acceptance = step(seller, id, 'accept');
    await until('the acceptance is being retried', async () => (await aborted()) > before + 5);
    await site.kill();
    assert.equal(stage.ledger.deals.get(id)!.state, 'offered', 'The step ended before the kill.');
    await session.abortTransaction();
    await requireWholeSteps(stage);
    await Promise.all([site.start(), acceptance]);
  });
  advert.reserved = true;
}

/** Kills the server once inside a step, and then at random while sales go on without a pause. */
export async function killDuringSteps(stage: Stage, randomKills: number) {
  const { site, client, ledger, crowd } = stage;
  const seller = await join(client, ledger);
  const buyers = await Promise.all([1, 2, 3].map(() => join(client, ledger)));
  await killInsideAcceptance(stage, seller, buyers[0]!);

  let kills = 0;
  let isSelling = false;
  async function keepSelling() {
    do {
      const advert = await seller.publish('uploaded first');
      isSelling = true;
      await sellOne(stage, seller, buyers, advert);
      isSelling = false;
    } while (kills < randomKills);
  }
  async function keepKilling() {
    for (; kills < randomKills; kills++) {
      await crowd.carriesOn();
      await sleep(randomInt(400));
      await until('a sale is under way', () => isSelling);
      await site.kill();
      await requireWholeSteps(stage);
      await site.start();
    }
  }
  await Promise.all([keepSelling(), keepKilling()]);
  await requireWholeSteps(stage);
}
