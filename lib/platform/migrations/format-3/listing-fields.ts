import { inBatches, type Step } from '../step';

const UNMEASURED = 1e9;
const measure = (field: string): object => ({ $ifNull: [{ $first: `$of.${field}` }, UNMEASURED] });

/**
 * A listing from version 1.0 lacks these until the background rebuild reaches it. Meanwhile its
 * words are those of its name: reading a million descriptions would keep the site down for hours.
 */
export const listingFields: Step = {
  description: 'completing old search listings',
  run(db, report) {
    const listings = db.collection('listings');
    const $project = { words: '$keys', width: measure('widthCm'), depth: measure('depthCm') };
    return inBatches(listings, report, (batch) =>
      listings
        .aggregate([
          { $match: { ...batch, words: { $exists: false } } },
          { $lookup: { from: 'adverts', localField: '_id', foreignField: '_id', as: 'of' } },
          { $project },
          { $merge: { into: 'listings', whenNotMatched: 'discard' } },
        ])
        .toArray(),
    );
  },
};
