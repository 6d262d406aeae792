import type { ErrorAnswer } from '@/lib/shared/errors';
import type { Message } from './schema';

export const MAX_MESSAGE_LENGTH = 150;
export const KEPT_DAYS = 7;

export type SocketRefusal = { success: false; retryAfterSeconds?: number } & ErrorAnswer;
export type JoinAnswer = { success: true } | SocketRefusal;

export interface ServerEvents {
  newMessage: (message: Message) => void;
  messageSent: (message: Message) => void;
  messagesRead: (receipt: { chatId: string; upTo: string }) => void;
  /** Stands in for the acknowledgement of a refused event that asked for none. */
  chatError: (refusal: SocketRefusal) => void;
}
