import { expect, test } from '@playwright/test';
import type { mongo } from 'mongoose';
import { killDuringDeletion } from './faults/account-deletion';
import { killDuringSteps } from './faults/deal-steps';
import { freezeDatabase, killDatabase, killServer, takeMailAway } from './faults/faults';
import { setStage, withCleanUp, type Stage } from './faults/stage';

type Damage = (rows: mongo.Collection, row: mongo.WithId<mongo.Document>) => Promise<unknown>;

const remove: Damage = (rows, { _id }) => rows.deleteOne({ _id });
const change =
  (fields: object): Damage =>
  (rows, { _id }) =>
    rows.updateOne({ _id }, { $set: fields });
const copy =
  (fields: object): Damage =>
  (rows, row) =>
    rows.insertOne({ ...row, _id: undefined, ...fields });

/** Each damages the oldest row of a collection, and must add its own kind of problem. */
async function expectDamageToBeFound({ db, mail, ledger, problems }: Stage) {
  const damages: [string, Damage, string][] = [
    ['pictures.chunks', remove, 'photo missing'],
    ['pictures.chunks', copy({ files_id: 'nobody' }), 'picture file stray'],
    ['listings', change({ price: 1 }), 'listing altered'],
    ['listings', remove, 'search result lost'],
    ['adverts', change({ sold: true }), 'advert altered'],
    ['adverts', copy({ idempotencyKey: 'another', photos: [] }), 'advert doubled'],
    ['adverts', remove, 'advert lost'],
    ['messages', copy({ seq: -1, clientId: 'another' }), 'message doubled'],
    ['messages', remove, 'message lost'],
    ['deals', change({ version: 0 }), 'deal altered'],
    ['resets', () => Promise.resolve(mail.received.splice(0)), 'mail lost'],
    ['resets', (rows) => rows.deleteMany(), 'reset link lost'],
    ['logins', copy({ userId: ledger.departed[0]!._id }), 'deleted member remains'],
  ];
  let found = '';
  for (const [name, damage, problem] of damages) {
    expect(found).not.toContain(problem);
    const rows = db.collection(name);
    await damage(rows, (await rows.findOne({}, { sort: '_id' }))!);
    found = (await problems()).join('\n');
    expect(found).toContain(problem);
  }
}

// The short version of `npm run faults`.
test('faults lose and double nothing, by a check that finds real damage', async () => {
  test.setTimeout(180_000);
  await withCleanUp(async (defer) => {
    const stage = await setStage(defer);
    await test.step('the server is killed', () => killServer(stage));
    await test.step('it is killed during a deletion', () => killDuringDeletion(stage, 'adverts'));
    await test.step('it is killed during a deal', () => killDuringSteps(stage, 0));
    await test.step('the database is killed', () => killDatabase(stage));
    await test.step('the database freezes', () => freezeDatabase(stage, 0));
    await test.step('the mail server is away', () => takeMailAway(stage, 1));

    await stage.settle();
    expect(await stage.problems()).toEqual([]);
    await test.step('damage is found', () => expectDamageToBeFound(stage));
  });
});
