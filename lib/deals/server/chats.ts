import type { ClientSession } from 'mongoose';
import { keepChatAlive } from '@/lib/chat/server/about-advert';
import { requireNotBlocked } from '@/lib/safety/server/blocks';
import { memberUnknown } from '@/lib/users/server/queries';
import { memberIn, otherRole, type DealRecord } from '../rules/record';
import { requireMembership } from './read';

/** The chat about the deal's first advert stays in both members' lists while the deal moves. */
export async function keepChatOf(
  deal: DealRecord,
  session?: ClientSession,
): Promise<string | undefined> {
  const { adverts, ownerId, guestId } = deal;
  if (!adverts[0] || !ownerId || !guestId) return undefined;
  return keepChatAlive({ ...adverts[0], ownerId }, guestId, session);
}

/** Brings the chat back if it has expired. Returns its id. */
export async function openChatOf(memberId: string, dealId: string): Promise<string> {
  const { deal, role } = await requireMembership(memberId, dealId);
  const otherId = memberIn(deal, otherRole(role));
  if (otherId) await requireNotBlocked(memberId, otherId);
  const chatId = await keepChatOf(deal);
  if (!chatId) throw memberUnknown();
  return chatId;
}
