import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember } from '@/lib/testing/factories';

withDatabase();

test('the list of chats is whole unless a page is asked for, and the export keeps each apart', async () => {
  const [ana, ben] = [await createMember('ana'), await createMember('ben')];
  for (const name of 'ABCDEFGHIJKL') {
    const { chat } = (await ben.api.get(`/api/chat/${(await createAdvert(ana, { name }))._id}`))
      .body;
    for (const text of [`${name}1`, `${name}2`])
      await ben.api.post(`/api/chat/${chat._id}/message`, { text });
  }
  async function listed(query: string) {
    const { chats, totalPages } = (await ana.api.get(`/api/chat/myChats?${query}`)).body;
    return [
      chats.map((chat: { advertId: { name: string } }) => chat.advertId.name).join(''),
      totalPages,
    ];
  }
  expect(await listed('page=')).toEqual(['LKJIHGFEDCBA', undefined]);
  expect(await listed('page=2')).toEqual(['BA', 2]);
  expect(await listed('limit=5')).toEqual(['LKJIH', 3]);

  const { chats } = (await ana.api.get('/api/users/me/export')).body;
  expect(chats[1]).toMatchObject({ advert: 'K', messages: [{ text: 'K1' }, { text: 'K2' }] });
});
