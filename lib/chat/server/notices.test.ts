import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { openChat } from './chats';
import { claimOverdueChats } from './notices';
import { markRead } from './read';
import { sendMessage } from './send';

const MINUTE = 60_000;

withDatabase();

let ana: TestMember, ben: TestMember, chatId: string;

beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  chatId = (await openChat(ben._id, (await createAdvert(ana))._id))._id;
});

async function claimAfter(minutes: number) {
  moveClock(minutes * MINUTE);
  const notices: object[] = [];
  const claim = () => claimOverdueChats(async (notice) => void notices.push(notice));
  await Promise.all([claim(), claim(), claim()]);
  return notices;
}

it('gives one notice after ten minutes, and no other until the chat is read', async () => {
  await sendMessage(ben._id, chatId, { text: 'One' });
  expect(await claimAfter(9)).toEqual([]);
  await sendMessage(ben._id, chatId, { text: 'Two' });
  expect(await claimAfter(1)).toEqual([
    {
      chatId,
      recipientId: ana._id,
      senderId: ben._id,
      senderName: 'ben',
      advertName: 'Oak table',
      text: 'One',
    },
  ]);

  const three = await sendMessage(ben._id, chatId, { text: 'Three' });
  expect(await claimAfter(60)).toEqual([]);
  await markRead(ana._id, chatId, three._id);
  await sendMessage(ben._id, chatId, { text: 'Four' });
  expect(await claimAfter(10)).toMatchObject([{ text: 'Four' }]);
});

it('gives none for a message read in time, or from someone since blocked', async () => {
  await markRead(ana._id, chatId, (await sendMessage(ben._id, chatId, { text: 'One' }))._id);
  expect(await claimAfter(10)).toEqual([]);
  await sendMessage(ben._id, chatId, { text: 'Two' });
  await ana.api.post('/api/blocks/ben');
  expect(await claimAfter(10)).toEqual([]);
});

it('keeps a notice whose handling failed, and carries on with the others', async () => {
  await sendMessage(ana._id, chatId, { text: 'Fails' });
  await sendMessage(ben._id, chatId, { text: 'Works' });
  moveClock(10 * MINUTE);
  const failing = claimOverdueChats(async ({ text }) => {
    if (text === 'Fails') throw new Error('No mail today');
  });
  await expect(failing).rejects.toThrow('No mail today');
  expect(await claimAfter(0)).toMatchObject([{ recipientId: ben._id, text: 'Fails' }]);
});
