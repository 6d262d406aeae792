import type { ClientSession } from 'mongoose';
import { orderedId } from '@/lib/platform/ids';
import { Decisions } from './moderation-model';
import type { DataRequest } from './stored';

/** Notes in the log that the operator has exported or erased a member's data. */
export async function recordDataRequest(
  action: DataRequest['action'],
  memberId: string,
  session?: ClientSession,
): Promise<void> {
  await Decisions.create([{ _id: orderedId(), action, subject: { memberId } }], { session });
}
