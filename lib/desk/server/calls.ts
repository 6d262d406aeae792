import * as z from 'zod';
import { advertList } from '@/lib/adverts/schema';
import type { Call } from '@/lib/shared/calls';
import { deskAdvert, deskQuery } from '../schema';
import type * as calls from './calls';

declare module '@/lib/shared/calls' {
  interface CallModules {
    desk: typeof calls;
  }
}

export const myAdvertsCall = {
  method: 'GET',
  path: '/api/myAdverts',
  summary: 'List or search your adverts, each with its views, favorites, chats and offers',
  access: 'member',
  query: deskQuery,
  answer: advertList.extend({ results: z.array(deskAdvert) }),
} satisfies Call;

export const confirmAdvertsCall = {
  method: 'POST',
  path: '/api/myAdverts/confirm',
  summary: 'Say that all your available adverts are still on offer',
  access: 'member',
  answer: z.object({ confirmed: z.int() }),
} satisfies Call;
