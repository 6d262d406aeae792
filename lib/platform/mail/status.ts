import { Outbox, type StoredMail } from './model';

/** The latest failure to send, even if that mail has left since. Kept for up to 30 days. */
export async function lastMailFailure(): Promise<StoredMail['failure']> {
  const mail = await Outbox.findOne({ 'failure.at': { $exists: true } }, { failure: 1 })
    .sort({ 'failure.at': -1 })
    .lean();
  return mail?.failure;
}
