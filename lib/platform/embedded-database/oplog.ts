import mongoose from 'mongoose';
import { DAY_MS } from '@/lib/shared/durations';
import { database } from '../database';
import { settings } from '../settings';

// At this pace the 512 MB turn over in under a day, which keeps the Privacy page's seven.
const AGE_MS = 6 * DAY_MS;
const FILLER_BYTES = 2 ** 20;
export const AGE_OUT_EVERY_MS = 60_000;

/**
 * The oplog repeats every write, so it still holds what has been erased. MongoDB trims it by size
 * alone, which on a quiet site takes years. So while it holds old entries, this adds empty ones,
 * which compress well and push the old out. An outside database is its operator's to tune.
 */
export async function ageOutOplog(): Promise<void> {
  if (settings().MONGODB_URI) return;
  const oplog = mongoose.connection.getClient().db('local').collection<{ wall: Date }>('oplog.rs');
  const oldest = await oplog.findOne({}, { sort: { $natural: 1 }, projection: { wall: 1 } });
  if (!oldest || Date.now() - oldest.wall.getTime() < AGE_MS) return;
  await database()
    .admin()
    .command({ appendOplogNote: 1, data: { filler: Buffer.alloc(FILLER_BYTES) } });
}
