import { callApi } from '@/lib/ui/api';
import type { Message } from '../schema';
import { chatsWithOutgoing, keptOutgoing, type Outgoing } from './kept';
import { Outbox } from './outbox';

export const RETRY_MS = 5000;
export const TIMEOUT_MS = 15_000;

/** The chats whose room is open in this tab, and sends for itself. */
export const openRooms = new Set<string>();

let isSending = false;

/** It names its writer, since another member may have logged in on this browser meanwhile. */
export async function postOutgoing(
  writtenBy: string,
  chatId: string,
  { text, phrase, photo, clientId }: Outgoing,
): Promise<Message> {
  const { message } = await callApi('POST', '/api/chat/{id}/message', {
    params: { id: chatId },
    body: { text, phrase, photoId: photo?._id, clientId, writtenBy },
    signal: AbortSignal.timeout(TIMEOUT_MS),
    keepalive: true,
  });
  return message;
}

function sendKept(memberId: string, chatId: string): Promise<void> {
  const outbox = new Outbox(keptOutgoing(memberId, chatId), async (message) => {
    await postOutgoing(memberId, chatId, message);
    // The next one may have been discarded in a room since.
    outbox.restore();
  });
  outbox.restore();
  return outbox.flush();
}

/**
 * Sends what the member has left unsent in rooms that are closed. Tabs need no lock: each posts a
 * chat's messages in order, and the server stores each once.
 */
export async function sendUnsent(memberId: string): Promise<void> {
  if (isSending) return;
  isSending = true;
  const closed = chatsWithOutgoing(memberId).filter((chatId) => !openRooms.has(chatId));
  await Promise.allSettled(closed.map(async (chatId) => sendKept(memberId, chatId)));
  isSending = false;
}
