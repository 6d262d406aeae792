import { inBatches, type Step } from '../step';

const SQUARES = ['square-280', 'square-400', 'square-560', 'square-800'];
const SMALL = { $arrayElemAt: ['$files.fileId', { $indexOfArray: ['$files.variant', 'small'] }] };

/** A photo from version 1.0 has no squares. Each becomes a name for its smallest uncropped file. */
export const photoSquares: Step = {
  description: 'giving old photos their squares',
  run(db, report) {
    const photos = db.collection('photos');
    const lacking = { 'files.variant': { $eq: 'small', $nin: SQUARES } };
    const squares = SQUARES.map((variant) => ({ variant, fileId: SMALL }));
    return inBatches(photos, report, (batch) =>
      photos.updateMany({ ...batch, ...lacking }, [
        { $set: { files: { $concatArrays: ['$files', squares] } } },
      ]),
    );
  },
};
