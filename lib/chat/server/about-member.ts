import type { ClientSession } from 'mongoose';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { Chats } from './model';

/** Open rooms and lists show a member's name, and whether one can write to them. */
export async function tellChatsOf(userId: string, session: ClientSession): Promise<void> {
  const chats = await Chats.find({ 'sides.userId': userId }, 'sides.userId', { session }).lean();
  const members = new Set(chats.flatMap(({ sides }) => sides.map((side) => String(side.userId))));
  tellMembers([...members], 'chats', session);
}
