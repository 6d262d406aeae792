import { Schema } from 'mongoose';
import type { Topic } from '@/lib/shared/news';
import { defineModel } from '../database';

/** A change in one chat, with the event, if any, for the sockets that have joined it. */
interface ChatEvent {
  chatId: string;
  event?: string;
  payload?: object;
}

export interface News {
  userIds: string[];
  about: Topic | ChatEvent;
}

export interface Bulletin {
  /** The process that wrote it, and has heard it already. */
  from: string;
  news: News[];
  createdAt: Date;
}

/** News on its way to the other processes. It may hold a message's text, so it goes quickly. */
export const Bulletins = defineModel(
  'bulletins',
  new Schema<Bulletin>({
    from: String,
    news: Schema.Types.Mixed,
    createdAt: { type: Date, expires: '30s' },
  }),
);
