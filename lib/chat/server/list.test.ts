import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { openChat } from './chats';
import { listChats, pageOfChatsByAdvert, unreadChatIds } from './list';
import { sendMessage } from './send';

withDatabase();

let ana: TestMember, ben: TestMember, eva: TestMember;

beforeEach(async () => {
  [ana, ben, eva] = await Promise.all([
    createMember('ana'),
    createMember('ben'),
    createMember('eva'),
  ]);
});

async function ask(member: TestMember, advertId: string) {
  moveClock(1000);
  const { _id } = await openChat(member._id, advertId);
  await sendMessage(member._id, _id, { text: 'Hello' });
  return _id;
}

it("keeps an advert's chats together across pages, in the place of the latest", async () => {
  const [table, lamp] = [(await createAdvert(ana))._id, (await createAdvert(ana))._id];
  const ids = [await ask(ben, table), await ask(ben, lamp), await ask(eva, table)];
  const page = (page: number) => pageOfChatsByAdvert(ana._id, { page, limit: 2 });
  expect(await page(1)).toMatchObject({
    results: [{ _id: ids[2] }, { _id: ids[0] }],
    totalPages: 2,
  });
  expect((await page(2)).results).toMatchObject([{ _id: ids[1] }]);
});

it('takes a blocked chat off one list, until there is news in it', async () => {
  const chatId = await ask(ben, (await createAdvert(ana))._id);
  const remove = ({ api }: TestMember) => api.delete(`/api/chat/myChats/${chatId}`);
  await ana.api.post('/api/blocks/ben');
  expect((await ben.api.get(`/api/chat/${chatId}/room`)).body).toMatchObject({ block: 'theirs' });
  expect((await eva.api.get(`/api/chat/${chatId}/room`)).status).toBe(403);
  for (const [who, status] of [
    [eva, 403],
    [ana, 200],
    [ana, 200],
  ] as const) {
    expect((await remove(who)).status).toBe(status);
  }
  expect([await listChats(ana._id), await unreadChatIds(ana._id)]).toEqual([[], []]);
  expect(await listChats(ben._id)).toHaveLength(1);
  expect((await ana.api.get('/api/users/me/export')).body.chats).toHaveLength(1);

  await ana.api.delete('/api/blocks/ben');
  await sendMessage(ben._id, chatId, { text: 'Again' });
  expect(await listChats(ana._id)).toMatchObject([{ _id: chatId, unread: true }]);
});
