import { inBatches, type Step } from '../step';

const OFF = { favorites: false, deals: false };
const LACKING = { $or: Object.keys(OFF).map((kind) => ({ [`notices.${kind}`]: null })) };

/** Members from version 1.0 never agreed to the kinds of mail that came later. */
export const mailSwitches: Step = {
  description: "completing old members' mail settings",
  run(db, report) {
    const users = db.collection('users');
    const complete = [{ $set: { notices: { $mergeObjects: [OFF, '$notices'] } } }];
    return inBatches(users, report, (batch) =>
      users.updateMany({ ...batch, ...LACKING }, complete),
    );
  },
};
