import { tellMembers } from '@/lib/platform/signals/tell-members';
import type { ChatEvents } from '../protocol';

/** Sends an event to the sockets that a member has in the payload's chat. */
export function deliver<Event extends keyof ChatEvents>(
  userId: string,
  event: Event,
  payload: Parameters<ChatEvents[Event]>[0],
): void {
  tellMembers([userId], { chatId: payload.chatId, event, payload });
}
