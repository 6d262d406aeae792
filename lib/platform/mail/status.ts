import { backlogOf, type Backlog } from '../backlog';
import { Outbox, type StoredMail } from './model';

const UNSENT = { dueAt: { $exists: true } };

export function mailBacklog(): Promise<Backlog> {
  return backlogOf('mail', Outbox, 'queuedAt', UNSENT);
}

/** The latest failure to send. That of a mail which has left since is kept for up to 30 days. */
export async function lastMailFailure(
  of: 'any' | 'unsent' = 'any',
): Promise<StoredMail['failure']> {
  const failed = { 'failure.at': { $exists: true }, ...(of === 'unsent' && UNSENT) };
  const mail = await Outbox.findOne(failed, { failure: 1 }).sort({ 'failure.at': -1 }).lean();
  return mail?.failure;
}
