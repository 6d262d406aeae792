import type { mongo } from 'mongoose';
import { dropIndexes, inBatches, type Step } from '../step';

// In format 1 an advert bore a mark until its alerts were made, and a Wanted advert its anchors.

const OPEN_WANTED = { type: 'buy', hidden: false, sold: false, reserved: false };
const MARKED = { $or: [{ unannounced: true }, { anchorsVersion: { $exists: true } }] };

const AS_QUEUED_CHANGE = {
  reader: 'alerts',
  failures: { $literal: 0 },
  change: {
    kind: 'published',
    advertId: { $toString: '$_id' },
    ownerId: { $toString: '$ownerId' },
    name: '$name',
    type: '$type',
    priceCents: '$priceCents',
  },
};

// A version that no glossary has makes the job work the anchors out.
const AS_ANCHORS = {
  ownerId: 1,
  name: 1,
  priceCents: 1,
  anchors: 1,
  version: { $ifNull: ['$anchorsVersion', 'none'] },
};

export const advertQueue: Step = {
  description: 'moving what alerts need out of the adverts',
  async run(db, report) {
    const adverts = db.collection('adverts');
    const copy = ($match: mongo.Document, $project: mongo.Document, into: string) =>
      adverts
        .aggregate([{ $match }, { $project }, { $merge: { into, whenMatched: 'keepExisting' } }])
        .toArray();

    await dropIndexes(adverts, [
      'unannounced_1__id_1',
      'anchors_1__id_-1_priceCents_1',
      'anchorsVersion_1__id_-1',
    ]);
    await inBatches(adverts, report, async (batch) => {
      await copy({ ...batch, unannounced: true }, AS_QUEUED_CHANGE, 'advertchanges');
      await copy({ ...batch, ...OPEN_WANTED }, AS_ANCHORS, 'wantedanchors');
      const $unset = { unannounced: true, anchors: true, anchorsVersion: true };
      await adverts.updateMany({ ...batch, ...MARKED }, { $unset });
    });
    await dropIndexes(db.collection('alerts'), ['advertOwnerId_1']);
    await db.dropCollection('chatevents');
  },
};
