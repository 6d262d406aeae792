import type { Step } from '../step';

export const dropOldSignals: Step = {
  description: 'dropping the collections that signals replace',
  async run(db) {
    for (const { name } of await db.listCollections({}, { nameOnly: true }).toArray()) {
      if (name === 'revisions' || name === 'bulletins') await db.dropCollection(name);
    }
  },
};
