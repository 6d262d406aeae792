import assert from 'node:assert/strict';
import mongoose from 'mongoose';
import { tracesOf } from './checks';
import { join } from './member';
import type { Stage } from './stage';
import { until } from './until';

/** The collections that a deletion goes through, in order, and how each names the member. */
const STEPS = {
  users: '_id',
  chats: 'sides.userId',
  favorites: 'userId',
  adverts: 'ownerId',
  photos: 'ownerId',
};
type Step = keyof typeof STEPS;

async function memberWithOneOfEverything({ client, ledger, crowd }: Stage) {
  const member = await join(client, ledger);
  const [other, stall] = [crowd.members[0]!, crowd.stalls[0]!];
  const advert = await member.publish('uploaded first');
  const chatIds = [await member.openChat(stall), await other.openChat(advert)];
  for (const chatId of chatIds) await Promise.all([member.say(chatId), other.say(chatId)]);
  await member.write('POST', `/api/favorites/${stall._id}`);
  await member.write('POST', '/api/searches', { body: { query: 'name=table' } });
  await member.write('POST', `/api/blocks/${crowd.members[1]!.username}`);
  return { member, advert, chatIds };
}

/** A deletion takes milliseconds, so a transaction of ours holds it at `step` for the kill. */
export async function killDuringDeletion(stage: Stage, step: Exclude<Step, 'users'>) {
  const { site, connection, db, client, ledger, crowd } = stage;
  const { member, advert, chatIds } = await memberWithOneOfEverything(stage);
  const theirs = (name: Step) => ({ [STEPS[name]]: new mongoose.Types.ObjectId(member._id) });
  const order = Object.keys(STEPS) as Step[];
  const previous = order[order.indexOf(step) - 1]!;

  await connection.withSession(async (session) => {
    session.startTransaction();
    await db.collection(step).updateMany(theirs(step), { $set: { held: true } }, { session });
    const deletion = client.ask('DELETE', '/api/users/me', { token: member.token, body: {} });
    await until(
      `the deletion reaches ${step}`,
      async () => !(await db.collection(previous).findOne(theirs(previous))),
    );
    await site.kill();
    assert.equal(await deletion, undefined, 'The deletion ended before the kill.');
    assert.ok((await tracesOf(db, member)).includes(step), 'The kill left nothing to finish.');
    await session.abortTransaction();
  });

  ledger.departed.push(member);
  ledger.adverts.delete(advert._id);
  ledger.messages = ledger.messages.filter(({ chatId }) => !chatIds.includes(chatId));
  await site.start();
  await crowd.carriesOn();
}
