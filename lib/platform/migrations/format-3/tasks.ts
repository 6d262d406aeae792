import type { mongo } from 'mongoose';
import { dropIndexes, type Step } from '../step';

type Stages = mongo.Document[];

const MINUTE_MS = 60_000;
const text = (field: string): mongo.Document => ({ $toString: field });
const idsOf = (...fields: string[]): mongo.Document => ({
  $setDifference: [fields.map(text), [null]],
});
const where = (field: string): mongo.Document => ({ $match: { [field]: { $exists: true } } });
const kindIs = (...kinds: string[]): mongo.Document => ({ $in: ['$change.kind', kinds] });

function asTask(
  kind: unknown,
  key: unknown[],
  { runAt = new Date(0), ...fields }: mongo.Document,
): Stages {
  const _id = { $concat: [kind, ...key.flatMap((part) => [':', { $toString: part }])] };
  const dueAt = { $max: [runAt, { $subtract: ['$$NOW', MINUTE_MS] }] };
  const request = { id: 'migrated', runAt: dueAt };
  return [{ $replaceWith: { _id, kind, runAt: dueAt, dueAt, request, attempts: 0, ...fields } }];
}

function digest(setting: unknown, runAt?: unknown): Stages {
  const payload = { userId: text('$userId'), setting };
  return asTask('digest', ['$userId', setting], { payload, runAt, memberIds: idsOf('$userId') });
}

const SETTING = {
  $switch: {
    branches: [
      { case: { $eq: ['$kind', 'alert'] }, then: 'alerts' },
      { case: { $eq: ['$kind', 'unread-chat'] }, then: 'chat' },
      { case: { $in: ['$kind', ['deal', 'review', 'still-for-sale']] }, then: 'deals' },
    ],
    default: 'favorites',
  },
};

/** Format 2 named the change, and format 3 has the advert before and after it. */
function stateWhere(flags: Record<string, string>, old?: string): mongo.Document {
  const set = Object.entries({ reserved: '', sold: '', paused: '', hidden: '', ...flags });
  const fields = { name: '$change.name', type: '$change.type', priceCents: '$change.priceCents' };
  return {
    $mergeObjects: [
      fields,
      Object.fromEntries(set.map(([flag, kind]) => [flag, kindIs(kind)])),
      old ?? {},
    ],
  };
}

const CHANGE = {
  id: text('$_id'),
  advertId: '$change.advertId',
  ownerId: '$change.ownerId',
  dealtWithId: '$change.dealtWithId',
  afterId: '$resumeAfter',
  before: {
    $cond: [
      kindIs('published'),
      '$$REMOVE',
      stateWhere({ reserved: 'released', hidden: 'shown', paused: 'resumed' }, '$change.old'),
    ],
  },
  after: {
    $cond: [
      kindIs('deleted'),
      '$$REMOVE',
      stateWhere({ reserved: 'reserved', sold: 'sold', hidden: 'hidden', paused: 'paused' }),
    ],
  },
};

/** For each collection that held waiting work, the stages that make tasks of it. */
const QUEUES: [string, Stages][] = [
  [
    'outbox',
    [
      where('letter'),
      ...asTask('mail', ['$_id'], {
        payload: { id: '$_id', userId: '$userId', letter: '$letter', expiresAt: '$expiresAt' },
        memberIds: idsOf('$userId'),
      }),
    ],
  ],
  [
    'pushes',
    asTask('push', ['$subscriptionId', '$payload.tag'], {
      payload: {
        userId: text('$userId'),
        subscriptionId: '$subscriptionId',
        payload: '$payload',
        isUrgent: false,
        expiresAt: '$expiresAt',
      },
      runAt: '$dueAt',
      owner: '$service',
      memberIds: idsOf('$userId', '$actorId'),
    }),
  ],
  // The pauses between digests come first, so that they stand. Version 1.0 had only that of alerts.
  [
    'digests',
    [
      {
        $set: { userId: { $ifNull: ['$userId', '$_id'] }, kind: { $ifNull: ['$kind', 'alerts'] } },
      },
      ...digest('$kind', {
        $add: ['$sentAt', { $cond: [{ $eq: ['$kind', 'deals'] }, 10 * MINUTE_MS, 60 * MINUTE_MS] }],
      }),
    ],
  ],
  ['notifications', [where('toMail'), ...digest(SETTING)]],
  [
    'notifications',
    [
      where('toPush'),
      ...asTask('compose-pushes', ['$userId'], {
        payload: { userId: text('$userId') },
        memberIds: idsOf('$userId'),
      }),
    ],
  ],
  [
    'chats',
    [
      { $unwind: '$sides' },
      where('sides.unpushedSince'),
      ...asTask('unread-chat', ['$_id', '$sides.userId'], {
        payload: { chatId: text('$_id'), userId: text('$sides.userId') },
        memberIds: idsOf('$sides.userId'),
      }),
    ],
  ],
  [
    'advertchanges',
    [
      { $match: { reader: { $in: ['alerts', 'favorites'] } } },
      ...asTask({ $cond: [{ $eq: ['$reader', 'alerts'] }, 'alerts', 'favorite-news'] }, ['$_id'], {
        payload: CHANGE,
        owner: '$change.ownerId',
        memberIds: ['$change.ownerId'],
      }),
    ],
  ],
  ['deals', asTask('deal-deadline', ['$_id'], { payload: { dealId: '$_id' }, runAt: '$dueAt' })],
  [
    'imports',
    [
      { $match: { state: 'running' } },
      ...asTask('import', ['$ownerId'], {
        payload: { ownerId: text('$ownerId') },
        owner: text('$ownerId'),
        memberIds: idsOf('$ownerId'),
      }),
    ],
  ],
  [
    'erasures',
    asTask('erasure', ['$_id'], {
      payload: { userId: text('$_id'), lastPassAt: { $add: ['$startedAt', 10 * MINUTE_MS] } },
    }),
  ],
];

/** Format 3 does these in the transaction that changes the advert. */
async function finishSmallChanges(db: mongo.Db): Promise<void> {
  const waitingFor = async (reader: string): Promise<{ _id: { $in: mongo.ObjectId[] } }> => {
    const stages = [
      { $match: { reader } },
      { $group: { _id: { $toObjectId: '$change.advertId' } } },
    ];
    const found = await db
      .collection('advertchanges')
      .aggregate<{ _id: mongo.ObjectId }>(stages)
      .toArray();
    return { _id: { $in: found.map(({ _id }) => _id) } };
  };
  await db.collection('views').deleteMany(await waitingFor('views'));
  await db.collection('importorigins').deleteMany(await waitingFor('imports'));
  const wanted = await waitingFor('wanted');
  await db.collection('wantedanchors').deleteMany(wanted);
  const open = { type: 'buy', hidden: false, sold: false, reserved: false, paused: { $ne: true } };
  // A version that no glossary has makes the site work the anchors out.
  const $project = { ownerId: 1, name: 1, priceCents: 1, version: 'none' };
  await db
    .collection('adverts')
    .aggregate([{ $match: { ...wanted, ...open } }, { $project }, { $merge: 'wantedanchors' }])
    .toArray();
}

export const oneTaskQueue: Step = {
  description: 'moving waiting work to the task queue',
  async run(db) {
    const $merge = { into: 'tasks', whenMatched: 'keepExisting' };
    for (const [name, stages] of QUEUES)
      await db
        .collection(name)
        .aggregate([...stages, { $merge }])
        .toArray();
    await finishSmallChanges(db);

    const [chats, imports] = [db.collection('chats'), db.collection('imports')];
    await dropIndexes(chats, ['sides.unpushedSince_1', 'sides.waitingSince_1']);
    await chats.updateMany(
      { 'sides.unreadAt': { $exists: true } },
      { $unset: { 'sides.$[].waitingSince': 1, 'sides.$[].unpushedSince': 1 } },
    );
    await imports.updateMany({}, { $unset: { dueAt: true } });
    for (const collection of [imports, db.collection('deals')])
      await dropIndexes(collection, ['dueAt_1']);
    for (const name of ['outbox', 'pushes', 'digests', 'advertchanges', 'erasures', 'censusturns'])
      await db.dropCollection(name);
  },
};
