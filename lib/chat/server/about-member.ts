import type { ClientSession } from 'mongoose';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { Chats } from './model';

/** Open rooms and lists show a member's name, and whether one can write to them. */
export async function tellChatsOf(userId: string, session: ClientSession): Promise<void> {
  const members = await Chats.distinct('sides.userId', { 'sides.userId': userId }).session(session);
  tellMembers(members.map(String), 'chats', session);
}
