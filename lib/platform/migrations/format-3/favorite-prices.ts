import { mongo } from 'mongoose';
import { inBatches, type Step } from '../step';

const UNPRICED = { markedCents: { $exists: false } };
const pricesOf = (cents: unknown): mongo.Document => ({ markedCents: cents, lowestCents: cents });

/** A favorite from version 1.0 has no price. It takes its advert's, or 0 if that is deleted. */
export const favoritePrices: Step = {
  description: 'giving old favorites a price',
  async run(db, report) {
    const favorites = db.collection('favorites');

    // A cut that has not been announced yet is still news, so the price before it counts.
    const edits = db
      .collection<{ change: { advertId: string; old: { priceCents: number } } }>('advertchanges')
      .find({ reader: 'favorites', 'change.old': { $exists: true } }, { sort: '_id' });
    for await (const { change } of edits) {
      const advertId = new mongo.ObjectId(change.advertId);
      const $set = pricesOf(change.old.priceCents);
      await favorites.updateMany({ advertId, ...UNPRICED }, { $set });
    }

    await inBatches(favorites, report, (batch) =>
      favorites
        .aggregate([
          { $match: { ...batch, ...UNPRICED } },
          { $lookup: { from: 'adverts', localField: 'advertId', foreignField: '_id', as: 'of' } },
          { $project: pricesOf({ $ifNull: [{ $first: '$of.priceCents' }, 0] }) },
          { $merge: { into: 'favorites', whenNotMatched: 'discard' } },
        ])
        .toArray(),
    );
  },
};
