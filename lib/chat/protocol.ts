import type { ErrorAnswer } from '@/lib/shared/errors';
import type { Topic } from '@/lib/shared/news';
import type { Message } from './schema';

export type SocketRefusal = { success: false; retryAfterSeconds?: number } & ErrorAnswer;
export type JoinAnswer = { success: true } | SocketRefusal;

/** What the sockets that have joined a chat are sent. */
export interface ChatEvents {
  newMessage: (message: Message) => void;
  messageSent: (message: Message) => void;
  messagesRead: (receipt: { chatId: string; upTo: string }) => void;
}

export interface ServerEvents extends ChatEvents {
  changed: (topic: Topic) => void;
  /** Sent for a refused event that has no acknowledgement callback. */
  chatError: (refusal: SocketRefusal) => void;
}
