import { domainToUnicode } from 'node:url';
import type { mongo } from 'mongoose';
import { inBatches, type Step } from '../step';

interface User {
  _id: mongo.ObjectId;
  email: string;
  emailKey: string;
  emailConfirmed: boolean;
}

/** Any other address has only one spelling. */
const RESPELLABLE = /[^ -~]|xn--/i;

/** The key of format 3, copied so that a later change of the rule leaves this step as it is. */
function keyOf(email: string): string {
  const [local = '', domain = ''] = email.split('@');
  const address = `${local.replace(/[’‘ʼ´]/g, "'")}@${domainToUnicode(domain) || domain}`;
  return address.normalize('NFKC').toUpperCase().toLowerCase();
}

function hasBetterClaim(one: User, other: User): boolean {
  if (one.emailConfirmed !== other.emailConfirmed) return one.emailConfirmed;
  return one._id.toString() < other._id.toString();
}

/**
 * Version 1.0 keyed an address as it was spelled, so two accounts may share a mailbox. The key goes
 * to the one that confirmed it, or else to the older. The other gets a key that no address has.
 */
export const emailKeys: Step = {
  description: 'giving each email address one key',
  run(db, report) {
    const users = db.collection<User>('users');
    const setKey = ({ _id }: User, emailKey: string): Promise<unknown> =>
      users.updateOne({ _id }, { $set: { emailKey } });

    return inBatches(db.collection('users'), report, async (batch) => {
      for (const user of await users.find({ ...batch, email: RESPELLABLE }).toArray()) {
        const key = keyOf(user.email);
        if (key === user.emailKey) continue;
        const holder = await users.findOne({ emailKey: key });
        const loser = holder && (hasBetterClaim(user, holder) ? holder : user);
        if (loser) await setKey(loser, `${key} ${loser._id.toString()}`);
        if (loser !== user) await setKey(user, key);
      }
    });
  },
};
