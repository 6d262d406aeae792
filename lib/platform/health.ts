import * as z from 'zod';
import type { Call } from '@/lib/shared/calls';
import { database, databaseAway } from './database';

export const healthCall = {
  method: 'GET',
  path: '/api/health',
  summary: 'Answer 200 while the database does, and 503 otherwise',
  access: 'anyone',
  answer: z.object({ status: z.literal('ok') }),
} satisfies Call;

export async function checkHealth(): Promise<{ status: 'ok' }> {
  // A node that has just restarted answers a ping before it takes writes.
  const { isWritablePrimary } = await database().command({ hello: 1 });
  if (!isWritablePrimary) throw databaseAway();
  return { status: 'ok' };
}
