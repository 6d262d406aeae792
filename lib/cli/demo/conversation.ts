import type { Advert } from '@/lib/adverts/schema';
import type { MessageInput } from '@/lib/chat/schema';
import { openChat } from '@/lib/chat/server/chats';
import { markRead } from '@/lib/chat/server/read';
import { sendMessage } from '@/lib/chat/server/send';
import { addFavorite } from '@/lib/favorites/server/commands';
import type { User } from '@/lib/users/schema';

type Role = 'seller' | 'buyer';

const linesWith = (photoId?: string): [Role, MessageInput][] => [
  ['buyer', { phrase: 'isAvailable' }],
  ['seller', { phrase: 'stillAvailable' }],
  ['buyer', { text: 'Lovely. My front door is only 72 cm wide. Do the legs come off?' }],
  [
    'seller',
    { text: 'They unscrew by hand. It came up my stairs that way, and they are narrow.', photoId },
  ],
  ['buyer', { text: 'Perfect. Could I come and see it on Saturday morning?' }],
];

/** A chat in progress about the sofa, so that both accounts have one to open. */
export async function stockConversation(
  sofa: Advert,
  people: Record<Role, User>,
  photoId?: string,
): Promise<void> {
  await addFavorite(people.buyer._id, sofa._id);
  const chat = await openChat(people.buyer._id, sofa._id);
  const lines = linesWith(photoId);
  for (const [index, [role, line]] of lines.entries()) {
    const { _id } = await sendMessage(people[role]._id, chat._id, {
      ...line,
      clientId: `demo-${index}`,
    });
    const reader = people[role === 'buyer' ? 'seller' : 'buyer'];
    if (index < lines.length - 1) await markRead(reader._id, chat._id, _id);
  }
}
