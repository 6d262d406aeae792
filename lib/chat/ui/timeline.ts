import type { ReactNode } from 'react';
import { scamPatternOf } from '@/lib/safety/scam-patterns';
import type { Message } from '../schema';

const SAME_TEXT_MS = 5000;

/** Something shown between the messages, such as a deal's step. */
export interface TimelineEvent {
  key: string;
  /** ISO 8601. */
  at: string;
  content: ReactNode;
}

export type Entry = TimelineEvent | { at: string; message: Message };

/** Merges messages and other entries by time. Entries older than the loaded messages are left out. */
export function timelineOf(
  messages: Message[],
  timelineEvents: TimelineEvent[],
  hasEarlier: boolean,
): Entry[] {
  const start = hasEarlier && messages[0] ? Date.parse(messages[0].createdAt) : 0;
  return [
    ...messages.map((message) => ({ at: message.createdAt, message })),
    ...timelineEvents.filter(({ at }) => Date.parse(at) >= start),
  ].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}

/** A long text comes as several messages, and a scam's words may lie either side of a cut. */
export function suspectText({ text, sender, createdAt }: Message, previous?: Entry): string {
  if (!previous || !('message' in previous)) return text;
  const before = previous.message;
  const goesOn =
    before.sender._id === sender._id &&
    Date.parse(createdAt) - Date.parse(before.createdAt) < SAME_TEXT_MS;
  return goesOn && !scamPatternOf(before.text) ? `${before.text} ${text}` : text;
}
