import * as z from 'zod';
import type { Call } from '@/lib/shared/calls';
import { database } from './database';

export const healthCall = {
  method: 'GET',
  path: '/api/health',
  summary: 'Answer 200 while the database does, and 503 otherwise',
  access: 'anyone',
  answer: z.object({ status: z.literal('ok') }),
} satisfies Call;

export async function checkHealth(): Promise<{ status: 'ok' }> {
  await database().command({ ping: 1 });
  return { status: 'ok' };
}
