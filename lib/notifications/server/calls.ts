import * as z from 'zod';
import { pagedAnswer } from '@/lib/shared/answers';
import type { Call } from '@/lib/shared/calls';
import { objectId, pagingQuery } from '@/lib/shared/fields';
import { notification } from '../schema';
import type * as calls from './calls';

declare module '@/lib/shared/calls' {
  interface CallModules {
    notifications: typeof calls;
  }
}

const unseen = z.int();

export const listNotificationsCall = {
  method: 'GET',
  path: '/api/notifications',
  summary: 'List your notifications, newest first',
  access: 'member',
  query: pagingQuery,
  answer: pagedAnswer(notification).extend({ unseen }),
} satisfies Call;

export const markSeenCall = {
  method: 'POST',
  path: '/api/notifications/seen',
  summary: 'Mark your notifications as seen: those named, or all of them',
  access: 'member',
  body: z.object({ ids: z.array(objectId).optional() }),
  answer: z.object({ unseen }),
} satisfies Call;
