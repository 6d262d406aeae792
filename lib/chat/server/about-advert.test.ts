import { inTransaction } from '@/lib/platform/database';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { chatsAbout, forgetExpiredPreviews, hasWrittenAbout, keepChatAlive } from './about-advert';
import { openChat } from './chats';
import { listChats } from './list';
import { Chats } from './model';
import { sendMessage } from './send';

const DAY = 24 * 60 * 60_000;

withDatabase();

let ana: TestMember, ben: TestMember, advert: { _id: string; name: string; ownerId: string };

beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  advert = { _id: (await createAdvert(ana))._id, name: '$5 table', ownerId: ana._id };
});

it('knows who has written, and not who only opened a chat', async () => {
  const { _id: chatId } = await openChat(ben._id, advert._id);
  expect(await chatsAbout(advert._id)).toEqual([]);
  expect(await hasWrittenAbout(ben._id, [advert._id])).toBe(false);
  await sendMessage(ben._id, chatId, { text: 'Hello' });
  expect(await chatsAbout(advert._id)).toMatchObject([{ chatId, memberId: ben._id }]);
  expect(await hasWrittenAbout(ben._id, [advert._id])).toBe(true);
});

it('makes one chat for steps taken at once, which both members see and can write in', async () => {
  const step = () => inTransaction((session) => keepChatAlive(advert, ben._id, session));
  const [chatId, ...others] = await Promise.all([step(), step(), step()]);
  expect(others).toEqual([chatId, chatId]);
  for (const { _id } of [ana, ben]) {
    expect(await listChats(_id)).toMatchObject([{ _id: chatId, lastMessage: undefined }]);
  }
  expect(await sendMessage(ana._id, chatId, { text: 'Hello' })).toMatchObject({ seq: 1 });
});

it('keeps the chat from its latest step, but not the text of its last message', async () => {
  const { _id: chatId } = await openChat(ben._id, advert._id);
  await sendMessage(ben._id, chatId, { text: 'Hello' });
  for (const days of [3, 3]) {
    moveClock(days * DAY);
    await keepChatAlive(advert, ben._id);
  }
  await forgetExpiredPreviews();
  expect(await listChats(ana._id)).toMatchObject([{ lastMessage: { text: 'Hello' } }]);
  moveClock(2 * DAY);
  expect(await listChats(ana._id)).toMatchObject([{ lastMessage: undefined, unread: false }]);
  await forgetExpiredPreviews();
  expect(JSON.stringify(await Chats.find().lean())).not.toContain('Hello');
});
