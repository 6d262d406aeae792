import type { Advert } from '@/lib/adverts/schema';
import { openChat } from '@/lib/chat/server/chats';
import { markRead } from '@/lib/chat/server/read';
import { sendMessage } from '@/lib/chat/server/send';
import { addFavorite } from '@/lib/favorites/server/commands';
import type { User } from '@/lib/users/schema';

const LINES = [
  ['buyer', '¡Hola! ¿Sigue disponible el sofá? Sorry, my Spanish is still a work in progress.'],
  ['seller', '¡Hola, Oliver! Yes, it is. English is fine.'],
  ['buyer', 'Lovely. My front door is only 72 cm wide. Do the legs come off?'],
  ['seller', 'They unscrew by hand. It came up my stairs that way, and they are narrow.'],
  ['buyer', 'Perfect. Could I come and see it on Saturday morning?'],
] as const;

/** A chat in progress about the sofa, so that both accounts have one to open. */
export async function stockConversation(
  sofa: Advert,
  people: Record<'seller' | 'buyer', User>,
): Promise<void> {
  await addFavorite(people.buyer._id, sofa._id);
  const chat = await openChat(people.buyer._id, sofa._id);
  for (const [index, [role, text]] of LINES.entries()) {
    const { _id } = await sendMessage(people[role]._id, chat._id, {
      text,
      clientId: `demo-${index}`,
    });
    const reader = people[role === 'buyer' ? 'seller' : 'buyer'];
    if (index < LINES.length - 1) await markRead(reader._id, chat._id, _id);
  }
}
