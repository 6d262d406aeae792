import { Types } from 'mongoose';
import { database } from '@/lib/platform/database';
import { visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { setSuspended } from '@/lib/users/server/accounts';
import type { Message } from '../schema';
import { listChatsCall, listMessagesCall } from './calls';
import { Chats, Messages } from './model';
import { sendMessage } from './send';
import { serialized } from '@/lib/platform/serialized';

const DAY = 24 * 60 * 60_000;

withDatabase();

let ana: TestMember, ben: TestMember, advertId: string, chatId: string;

beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  advertId = (await createAdvert(ana))._id;
  chatId = (await ben.api.get(`/api/chat/${advertId}`)).body.chat._id;
});

const post = (who: TestMember, text: unknown, clientId?: unknown) =>
  who.api.post(`/api/chat/${chatId}/message`, { text, clientId });
const say = async (who: TestMember, text: string): Promise<Message> =>
  (await post(who, text)).body.message;
const history = async (who: TestMember, query = 'markRead=false') =>
  (await who.api.get(`/api/chat/${chatId}/messages?${query}`)).body;
const texts = async (who: TestMember, query?: string) =>
  (await history(who, query)).messages.map(({ text }: Message) => text);
const unread = async (who: TestMember) => (await who.api.get('/api/chat/unread')).body.unreadChats;
const chats = async (who: TestMember) => (await who.api.get('/api/chat/myChats')).body.chats;
const read = (who: TestMember, upTo: unknown) => who.api.post(`/api/chat/${chatId}/read`, { upTo });

describe('opening', () => {
  it('gives one chat per advert and buyer, however many ask at once', async () => {
    const eva = await createMember('eva');
    const check = async () => (await eva.api.get(`/api/chat/advert/${advertId}/check`)).body;
    expect(await check()).toEqual({ success: false });

    const answers = await Promise.all([1, 2, 3, 4].map(() => eva.api.get(`/api/chat/${advertId}`)));
    const { chat } = await check();
    expect(answers.map(({ body }) => body)).toEqual(Array(4).fill({ success: true, chat }));
    expect(chat._id).not.toBe(chatId);
    expect(chat.participants).toEqual([
      { _id: eva._id, username: 'eva' },
      { _id: ana._id, username: 'ana' },
    ]);
  });

  it("refuses one's own, an unknown and a malformed advert", async () => {
    expect((await ana.api.get(`/api/chat/${advertId}`)).status).toBe(400);
    expect((await ben.api.get(`/api/chat/${new Types.ObjectId()}`)).status).toBe(404);
    expect((await ben.api.get('/api/chat/nonsense')).status).toBe(404);
  });

  it('lists a chat for the seller once it has a message, latest activity first', async () => {
    expect(await chats(ana)).toEqual([]);
    await ben.api.get(`/api/chat/${(await createAdvert(ana, { name: 'Lamp' }))._id}`);
    expect(await chats(ben)).toMatchObject([{ advertId: { name: 'Lamp' } }, { _id: chatId }]);

    await say(ben, 'Hello');
    const listed = { _id: chatId, lastMessage: { text: 'Hello', senderId: ben._id } };
    expect(await chats(ana)).toMatchObject([{ ...listed, unread: true }]);
    expect(await chats(ben)).toMatchObject([{ ...listed, unread: false }, {}]);
    listChatsCall.answer.parse({ chats: await chats(ben) });
  });
});

it('admits the two participants only', async () => {
  const eva = await createMember('eva');
  const { _id } = await say(ben, 'Private');
  for (const [api, status] of [
    [eva.api, 403],
    [visitor, 401],
  ] as const) {
    const answers = await Promise.all([
      api.get(`/api/chat/${chatId}/messages`),
      api.post(`/api/chat/${chatId}/message`, { text: 'Hi' }),
      api.post(`/api/chat/${chatId}/read`, { upTo: _id }),
    ]);
    expect(answers.map((answer) => answer.status)).toEqual([status, status, status]);
  }
  expect([await chats(eva), await unread(eva), await unread(ana)]).toEqual([[], [], [chatId]]);
});

describe('sending', () => {
  it('counts code points, keeps line breaks, and refuses what is not a message', async () => {
    expect((await post(ben, '🪑'.repeat(150))).status).toBe(201);
    expect((await say(ben, ' $text\r\n<b>two</b> ')).text).toBe('$text\n<b>two</b>');
    for (const text of ['a'.repeat(151), '', ' \n ', undefined, 7, { $ne: '' }]) {
      expect((await post(ben, text)).body.errors).toMatchObject([{ field: 'text' }]);
    }
    expect((await post(ben, 'Hi', { $ne: '' })).body.errors).toMatchObject([{ field: 'clientId' }]);
    expect(listMessagesCall.answer.parse(await history(ana)).messages).toHaveLength(2);
  });

  it("stores a sender's repeated clientId once, leaving no gap", async () => {
    const answers = await Promise.all([1, 2, 3, 4].map(() => post(ben, 'Once', 'same')));
    expect(new Set(answers.map(({ body }) => body.message._id)).size).toBe(1);
    await post(ana, 'Mine', 'same');
    expect((await history(ana)).messages).toMatchObject([{ seq: 1 }, { seq: 2, text: 'Mine' }]);
  });

  it('never lets the cursor skip while both sides write', async () => {
    const seen = [await say(ben, 'First')];
    let writing = true;
    const sent = Promise.all(
      Array.from({ length: 20 }, (_, index) => say(index % 2 ? ana : ben, `${index}`)),
    ).finally(() => (writing = false));
    for (let more = true; more;) {
      more = writing;
      seen.push(...(await history(ana, `after=${seen.at(-1)!._id}`)).messages);
    }
    expect(seen.slice(1)).toEqual((await sent).toSorted((a, b) => a.seq - b.seq));
    expect(await unread(ana)).toEqual([]);
  });

  it('stops at a block from either side, and at a suspended recipient', async () => {
    await post(ben, 'Before', 'first');
    await ana.api.post('/api/blocks/ben');
    const lamp = await createAdvert(ana);
    const refused = [post(ben, 'Hi'), post(ana, 'Hi'), ben.api.get(`/api/chat/${lamp._id}`)];
    for (const { body } of await Promise.all(refused)) expect(body.code).toBe('BLOCKED');
    expect((await post(ben, 'Before', 'first')).status).toBe(201);

    await ana.api.delete('/api/blocks/ben');
    await setSuspended(ana._id, true);
    expect((await post(ben, 'Hi')).body.message).toMatch(/suspended/);
    expect(await texts(ben)).toEqual(['Before']);
  });
});

describe('reading', () => {
  it('clears unread as far as was read, and never moves back', async () => {
    const [one, two] = [await say(ben, 'One'), await say(ben, 'Two')];
    await history(ana, 'markRead=false');
    await read(ana, one._id);
    expect([await unread(ana), await unread(ben)]).toEqual([[chatId], []]);
    await history(ana, '');
    await read(ana, one._id);
    expect(await unread(ana)).toEqual([]);
    expect((await history(ben)).readByOther).toBe(two.seq);
    expect((await read(ana, new Types.ObjectId())).status).toBe(404);
    expect((await read(ana, { $ne: null })).status).toBe(400);
  });

  it('gives the latest 500, and the rest by cursor', async () => {
    const stored = await Messages.insertMany(
      Array.from({ length: 503 }, (_, index) => ({
        ...{ chatId, senderId: ben._id, createdAt: new Date() },
        ...{ seq: index + 1, text: `${index + 1}` },
      })),
    );
    const latest = await history(ana);
    expect([latest.messages.length, latest.messages[0].text]).toEqual([500, '4']);
    expect(await texts(ana, `before=${latest.messages[0]._id}`)).toEqual(['1', '2', '3']);
    const next = await history(ana, `after=${stored[0]!._id}`);
    expect([next.messages[0].text, next.messages.length, next.hasMore]).toEqual(['2', 500, true]);
  });

  it('polls with one query that examines only the unread chats', async () => {
    for (const name of ['Lamp', 'Vase', 'Rug']) {
      await ben.api.get(`/api/chat/${(await createAdvert(ana, { name }))._id}`);
    }
    await say(ben, 'Hello');
    await database().command({ profile: 2 });
    expect(await unread(ana)).toEqual([chatId]);
    await database().command({ profile: 0 });
    const profile = database().collection('system.profile');
    const queries = await profile
      .find({ 'command.find': { $in: ['chats', 'messages'] } })
      .toArray();
    await profile.drop();
    expect(queries).toMatchObject([
      { docsExamined: 1, planSummary: expect.stringMatching('IXSCAN') },
    ]);
  });
});

describe('expiry', () => {
  it('hides a message after 7 days, and the chat 7 days after its last one', async () => {
    const old = (await post(ben, 'Old', 'reused')).body.message;
    moveClock(3 * DAY);
    await say(ana, 'Newer');
    moveClock(4 * DAY - 60_000);
    expect([await texts(ana), await unread(ana)]).toEqual([['Old', 'Newer'], [chatId]]);
    moveClock(60_000);
    expect([await texts(ana), await unread(ana)]).toEqual([['Newer'], []]);
    expect((await post(ben, 'Again', 'reused')).body.message.text).toBe('Again');
    expect(await Messages.exists({ _id: old._id })).toBeNull();
    expect(await texts(ana, `after=${old._id}`)).toEqual(['Newer', 'Again']);

    moveClock(7 * DAY);
    expect([await chats(ana), await chats(ben), await unread(ben)]).toEqual([[], [], []]);
    expect((await history(ana)).code).toBe('NOT_FOUND');
    expect((await post(ben, 'Too late')).status).toBe(404);
    expect((await ben.api.get(`/api/chat/${advertId}`)).body.chat._id).not.toBe(chatId);
  });

  it('has the database delete them too', async () => {
    for (const { collection } of [Chats, Messages]) {
      expect(await collection.indexes()).toContainEqual(
        expect.objectContaining({ expireAfterSeconds: (7 * DAY) / 1000 }),
      );
    }
  });
});

it('shows renames, and outlives its advert', async () => {
  await say(ben, 'Hello');
  await ben.api.put('/api/users/me', { username: 'benito' });
  await ana.api.delete(`/api/adverts/${advertId}`);
  expect((await post(ana, 'Sorry, gone')).status).toBe(201);
  expect((await history(ana)).messages[0].sender).toEqual({ _id: ben._id, username: 'benito' });
  expect((await ben.api.get(`/api/chat/${advertId}`)).body.chat).toMatchObject({
    advertId: { _id: advertId, name: 'Oak table', deleted: true },
    participants: [{ username: 'benito' }, { username: 'ana' }],
  });
});

it('does not send, under another login, what one member wrote', async () => {
  const body = { text: 'Mine', writtenBy: ben._id };
  expect((await ana.api.post(`/api/chat/${chatId}/message`, body)).status).toBe(401);
  expect(await texts(ana)).toEqual([]);
  expect((await ben.api.post(`/api/chat/${chatId}/message`, body)).status).toBe(201);
});

it("is in a member's download, and goes with their account", async () => {
  await say(ben, 'Hello');
  await say(ana, 'Hola');
  const download = (await ben.api.get('/api/users/me/export')).body;
  expect(download.chats).toMatchObject([
    { advert: 'Oak table', messages: [{ sender: 'ben', text: 'Hello' }, { sender: 'ana' }] },
  ]);
  await ben.api.delete('/api/users/me');
  expect([await Chats.countDocuments(), await Messages.countDocuments()]).toEqual([0, 0]);
});

it('refuses the messages that were waiting their turn when a block came', async () => {
  let letThrough!: () => void;
  void serialized(chatId, () => new Promise<void>((resolve) => (letThrough = resolve)));
  const waiting = ['One', 'Two', 'Three'].map((text) =>
    sendMessage(ben._id, chatId, { text }).catch(({ code }) => code),
  );
  await ana.api.post('/api/blocks/ben');
  letThrough();
  expect(await Promise.all(waiting)).toEqual(['BLOCKED', 'BLOCKED', 'BLOCKED']);
  expect(await texts(ana)).toEqual([]);
});
