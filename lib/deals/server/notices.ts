import type { ClientSession } from 'mongoose';
import type { DealRecord, Role } from '../rules/record';
import type { Reminder } from '../rules/timetable';
import type { Change } from './store';

export async function announce(
  _changes: Change[],
  _actorId: string | undefined,
  _session: ClientSession,
): Promise<void> {}
export async function remind(
  _deal: DealRecord,
  _reminder: Reminder,
  _session: ClientSession,
): Promise<void> {}
export async function announceReview(
  _deal: DealRecord,
  _role: Role,
  _session: ClientSession,
): Promise<void> {}
