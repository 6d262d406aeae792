import { moderateMember } from '@/lib/safety/server/moderation';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createConfirmed } from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { withInbox } from '@/lib/testing/smtp';
import { runTasks } from '@/lib/testing/tasks';
import { openChat } from './chats';
import { Chats } from './model';
import { announceUnread } from './notices';
import { markRead } from './read';
import { sendMessage } from './send';

withDatabase();
const inbox = withInbox();

let ana: TestMember, ben: TestMember, chatId: string;

beforeEach(async () => {
  [ana, ben] = await Promise.all([createConfirmed('ana'), createMember('ben')]);
  chatId = (await openChat(ben._id, (await createAdvert(ana))._id))._id;
});

const write = (text: string) => sendMessage(ben._id, chatId, { text });

/** The messages that each of Ana's new mails quotes. */
async function quotedAfter(minutes: number) {
  moveClock(minutes * 60_000);
  await runTasks();
  const hers = (await inbox.collect()).filter(({ recipients }) => recipients[0] === ana.email);
  return hers.map(({ text }) => text!.match(/(?<=^> ).*/gm));
}

it('sends one mail after ten minutes, and no other until the chat is read', async () => {
  await write('One');
  expect(await quotedAfter(9)).toEqual([]);
  await write('Two');
  expect(await quotedAfter(1)).toEqual([['One']]);

  const three = await write('Three');
  expect(await quotedAfter(90)).toEqual([]);
  await markRead(ana._id, chatId, three._id);
  await write('Four');
  expect(await quotedAfter(10)).toEqual([['Four']]);
});

it('quotes the first message that is still unread', async () => {
  const one = await write('One');
  await write('Two');
  expect(await quotedAfter(1)).toEqual([]);
  await markRead(ana._id, chatId, one._id);
  expect(await quotedAfter(9)).toEqual([['Two']]);
});

it.each([
  ['has been read', (id: string) => markRead(ana._id, chatId, id)],
  ['is from someone since blocked', () => ana.api.post('/api/blocks/ben')],
  ['is from someone since suspended', () => moderateMember('suspend-user', 'ben', 'Spam')],
  ['is from someone who has left', () => ben.api.delete('/api/users/me')],
])('sends none for a message that %s', async (_, change) => {
  const { _id } = await write('One');
  expect(await quotedAfter(1)).toEqual([]);
  await change(_id);
  expect(await quotedAfter(10)).toEqual([]);
});

it('sends none for a message that is read while it is being announced', async () => {
  const { _id } = await write('One');
  moveClock(5000);
  let reading: Promise<void> | undefined;
  await runTasks({
    ...announceUnread,
    async runInTransaction(payload: never, session) {
      if ('runInTransaction' in announceUnread)
        await announceUnread.runInTransaction(payload, session);
      // Ends once the reading has committed, or has had to start again.
      await new Promise((resolve) => {
        const updates = jest.spyOn(Chats, 'updateOne');
        const check = setInterval(() => updates.mock.calls.length > 1 && end(), 5);
        const end = () => resolve((clearInterval(check), updates.mockRestore()));
        reading = markRead(ana._id, chatId, _id).finally(end);
      });
    },
  });
  await reading;
  expect(await quotedAfter(10)).toEqual([]);
});

it('makes one digest of many chats, which the bell does not list', async () => {
  for (let count = 0; count < 12; count++) {
    const { _id } = await openChat(ben._id, (await createAdvert(ana))._id);
    await sendMessage(ben._id, _id, { text: `Question ${count}` });
    expect(await quotedAfter(0.2)).toEqual([]);
  }
  moveClock(8 * 60_000);
  await runTasks();
  expect(await inbox.collect()).toMatchObject([
    { subject: 'You have unread messages in 12 chats' },
  ]);
  expect(await quotedAfter(120)).toEqual([]);
  expect((await ana.api.get('/api/notifications')).body).toMatchObject({ results: [], unseen: 0 });
});
