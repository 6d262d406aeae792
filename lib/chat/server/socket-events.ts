import * as z from 'zod';
import { actAs, requireOpenTo } from '@/lib/auth/server/acting';
import { memberOfLogin } from '@/lib/auth/server/logins';
import { serialized } from '@/lib/platform/serialized';
import { toRefusal } from '@/lib/platform/to-refusal';
import { describeRefusal } from '@/lib/platform/translate';
import { loginRequired, Refusal } from '@/lib/shared/errors';
import { objectId } from '@/lib/shared/fields';
import type { Locale } from '@/lib/shared/locales';
import { parseOrRefuse } from '@/lib/shared/parse';
import type { SocketRefusal } from '../protocol';
import { messageInput } from '../schema';
import { chatNotFound, requireMembership } from './access';
import { requireSent, sendMessage } from './send';
import { listRoomOf, roomOf, type ChatSocket } from './socket-types';

const MAX_WAITING_EVENTS = 100;

const chatReference = z.union([
  objectId,
  z.object({ chatId: objectId }).transform((o) => o.chatId),
]);
const envelope = z.object({
  chatId: z.string(),
  message: z.union([z.string(), z.looseObject({})]),
});

function chatIdOf(payload: unknown): string {
  const chatId = chatReference.safeParse(payload).data;
  if (!chatId) throw chatNotFound();
  return chatId;
}

type Handler = (socket: ChatSocket, payload: unknown) => Promise<object>;

const join: Handler = async (socket, payload) => {
  const chatId = chatIdOf(payload);
  await requireMembership(socket.data.userId, chatId);
  await socket.join(roomOf(chatId, socket.data.userId));
  return {};
};

const follow: Handler = async (socket) => {
  await socket.join(listRoomOf(socket.data.userId));
  return {};
};

const send: Handler = async ({ data: { userId } }, payload) => {
  const { message } = parseOrRefuse(envelope, payload);
  const chatId = chatIdOf(payload);
  const fields = typeof message === 'string' ? { text: message } : message;
  // Clients that post a message repeat it here afterwards. Posting has delivered it already.
  const postedId = objectId.safeParse(fields._id).data;
  return {
    message: postedId
      ? await requireSent(userId, chatId, postedId)
      : await sendMessage(userId, chatId, parseOrRefuse(messageInput, fields)),
  };
};

interface Event {
  handle: Handler;
  /** As on a call: without it, a helper's login is refused. */
  helpers?: true;
}

export const EVENTS = {
  joinChat: { handle: join, helpers: true },
  followChats: { handle: follow, helpers: true },
  sendMessage: { handle: send, helpers: true },
} satisfies Record<string, Event>;

export function describeFailure(error: unknown, locale: Locale): SocketRefusal {
  const refusal = toRefusal(error, { via: 'socket' });
  const { retryAfterSeconds } = refusal.details;
  return { success: false, ...describeRefusal(refusal, locale), retryAfterSeconds };
}

/** Handles a socket's events one at a time, in order, and catches every error. */
export function answerEvents(socket: ChatSocket): void {
  let waiting = 0;

  async function run(event: Event, payload: unknown): Promise<object> {
    const member = await memberOfLogin(socket.data.loginId);
    if (!member) throw loginRequired();
    requireOpenTo(member, event);
    return actAs(member._id, member.helper?._id, () => event.handle(socket, payload));
  }

  async function answer(event: Event, args: unknown[]): Promise<void> {
    const last = args.at(-1);
    const acknowledge = typeof last === 'function' ? (last as (answer: object) => void) : undefined;
    try {
      if (++waiting > MAX_WAITING_EVENTS) {
        throw new Refusal('TOO_MANY_REQUESTS', 'common.errors.tooQuick');
      }
      const result = await serialized(socket.id, () => run(event, args[0]));
      acknowledge?.({ success: true, ...result });
    } catch (error) {
      const refusal = describeFailure(error, socket.data.locale);
      if (acknowledge) acknowledge(refusal);
      else socket.emit('chatError', refusal);
      if (refusal.code === 'UNAUTHORIZED') socket.disconnect(true);
    } finally {
      waiting--;
    }
  }

  for (const [name, event] of Object.entries(EVENTS))
    socket.on(name, (...args) => void answer(event, args));
}
