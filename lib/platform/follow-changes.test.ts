import { EventEmitter, once } from 'node:events';
import type { mongo } from 'mongoose';
import { database } from './database';
import { withDatabase } from '@/lib/testing/database';
import { followChanges } from './follow-changes';

withDatabase({ keep: true });

it('resumes a broken stream where it was, and starts afresh when it cannot', async () => {
  const things = await database().createCollection<{ _id: string }>('things');
  const events = new EventEmitter();
  let stream!: mongo.ChangeStream;
  let isHistoryLost = false;
  const stop = followChanges({
    open(options) {
      if (isHistoryLost && options.startAfter)
        throw Object.assign(new Error('Lost'), { code: 286 });
      return (stream = things.watch([], { ...options, maxAwaitTimeMS: 20 }));
    },
    onChange: (change) => 'documentKey' in change && events.emit(`${change.documentKey._id}`),
    onOpen: async () => void events.emit('open'),
  });
  const seen = (_id: string) => Promise.all([once(events, _id), things.insertOne({ _id })]);
  await once(events, 'open');

  await stream.close();
  await expect(Promise.all([seen('while broken'), once(events, 'open')])).resolves.toBeDefined();

  isHistoryLost = true;
  await Promise.all([once(events, 'open'), stream.close()]);
  await expect(seen('afterwards')).resolves.toBeDefined();
  await stop();
});
