import type { mongo } from 'mongoose';
import { dropIndexes, inBatches, type Step } from '../step';

const DAY_MS = 24 * 60 * 60_000;
const ON = ['subject', 'userId', 'kind'];
const flag = (field: string): mongo.Document => ({ $cond: [field, true, '$$REMOVE'] });
const daysAfter = (field: string, days: unknown): mongo.Document => ({
  $add: [field, { $multiply: [days, DAY_MS] }],
});
const subject = (type: string, id: string): mongo.Document => ({
  $concat: [type, { $toString: id }],
});

const CONVERTED = {
  subject: {
    $ifNull: [
      subject('deal:', '$dealId'),
      subject('advert:', '$advertId'),
      { $cond: [{ $eq: ['$sentence.key', 'desk.notifications.stale'] }, 'stale', 'paused'] },
    ],
  },
  'sentence.key': {
    $replaceOne: { input: '$sentence.key', find: 'news.free', replacement: 'news.price-drop' },
  },
  'sentence.prices.asking': { $cond: ['$dealId', '$$REMOVE', '$sentence.prices.price'] },
  toPush: flag('$pushDueAt'),
  toMail: flag('$mailDueAt'),
  expiresAt: daysAfter('$createdAt', { $cond: [{ $eq: ['$kind', 'alert'] }, 30, 60] }),
};

// An advert's page redirects from any slug to its own.
const FROM_ALERT = {
  userId: 1,
  advertId: 1,
  unseen: 1,
  createdAt: 1,
  kind: 'alert',
  subject: subject('advert:', '$advertId'),
  sentence: {
    key: 'alerts.notification',
    values: { name: '$advert.name' },
    prices: { asking: '$advert.priceCents' },
  },
  path: { $concat: [subject('/adverts/', '$advertId'), '/advert'] },
  actorId: '$advertOwnerId',
  toMail: { $cond: ['$unseen', flag('$mailDueAt'), '$$REMOVE'] },
  expiresAt: daysAfter('$createdAt', 30),
};

// Also for a chat that has been mailed, since this is what holds back a second mail.
const FROM_UNREAD_CHAT = {
  _id: 0,
  userId: '$sides.userId',
  kind: 'unread-chat',
  subject: subject('chat:', '$_id'),
  sentence: { key: 'notifications.chat.unread-chat', values: { advert: '$advertName' } },
  path: subject('/chat/room/', '$_id'),
  actorId: { $first: { $setDifference: ['$memberIds', ['$sides.userId']] } },
  unseen: { $literal: true },
  toMail: flag('$sides.waitingSince'),
  createdAt: { $ifNull: ['$sides.waitingSince', '$sides.unreadAt'] },
  expiresAt: daysAfter('$sides.unreadAt', 7),
};

/** Format 2 kept a drop that was undone. Worded with today's price, it would be "down" to a higher one. */
async function deleteUndoneDrops(
  notifications: mongo.Collection,
  batch: mongo.Document,
): Promise<void> {
  const undone = await notifications
    .aggregate<{ _id: mongo.ObjectId }>([
      { $match: { ...batch, kind: 'price-drop' } },
      { $lookup: { from: 'adverts', localField: 'advertId', foreignField: '_id', as: 'advert' } },
      { $match: { $expr: { $gte: [{ $first: '$advert.priceCents' }, '$sentence.prices.was'] } } },
      { $project: { _id: 1 } },
    ])
    .toArray();
  await notifications.deleteMany({ _id: { $in: undone.map(({ _id }) => _id) } });
}

export const oneNotificationRecord: Step = {
  description: 'making notifications of alerts and unread chats',
  async run(db, report) {
    const notifications = db.collection('notifications');
    await dropIndexes(notifications, [
      'subject_1_userId_1',
      'pushDueAt_1',
      'mailDueAt_1',
      'createdAt_1',
    ]);
    await inBatches(notifications, report, async (batch) => {
      await deleteUndoneDrops(notifications, batch);
      await notifications.updateMany({ ...batch, expiresAt: { $exists: false } }, [
        { $set: CONVERTED },
        { $unset: ['pushDueAt', 'mailDueAt', 'pushed', 'despiteBlock'] },
      ]);
    });
    await notifications.createIndex({ subject: 1, userId: 1, kind: 1 }, { unique: true });

    const merge = (name: string, stages: mongo.Document[], whenMatched: unknown): Promise<void> =>
      inBatches(db.collection(name), report, ($match) => {
        const $merge = { into: 'notifications', on: ON, whenMatched };
        return db
          .collection(name)
          .aggregate([{ $match }, ...stages, { $merge }])
          .toArray();
      });
    await merge(
      'alerts',
      [
        { $lookup: { from: 'adverts', localField: 'advertId', foreignField: '_id', as: 'advert' } },
        { $unwind: '$advert' },
        { $match: { 'advert.sold': false, 'advert.hidden': false } },
        { $project: FROM_ALERT },
      ],
      [{ $set: { unseen: '$$new.unseen', toMail: '$$new.toMail' } }],
    );
    await merge(
      'chats',
      [
        { $set: { memberIds: '$sides.userId' } },
        { $unwind: '$sides' },
        { $match: { 'sides.unreadAt': { $exists: true } } },
        { $project: FROM_UNREAD_CHAT },
      ],
      'keepExisting',
    );
    await db.dropCollection('alerts');
  },
};
