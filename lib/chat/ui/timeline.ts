import type { ReactNode } from 'react';
import type { Message } from '../schema';

/** Something shown between the messages, such as a deal's step. */
export interface Interlude {
  key: string;
  /** ISO 8601. */
  at: string;
  content: ReactNode;
}

export type Entry = Interlude | { at: string; message: Message };

/** Both kinds by time. Interludes from before the loaded messages wait for the earlier ones. */
export function timelineOf(
  messages: Message[],
  interludes: Interlude[],
  hasEarlier: boolean,
): Entry[] {
  const start = hasEarlier && messages[0] ? Date.parse(messages[0].createdAt) : 0;
  return [
    ...messages.map((message) => ({ at: message.createdAt, message })),
    ...interludes.filter(({ at }) => Date.parse(at) >= start),
  ].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}
