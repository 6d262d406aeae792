import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { countErasedChats } from './erased';
import { ErasedChats } from './erased-model';
import { chatFeature } from './feature';
import { findRoom } from './room';

withDatabase();
afterEach(() => jest.restoreAllMocks());

let ana: TestMember, ben: TestMember, chatId: string;

beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  chatId = (await ben.api.get(`/api/chat/${(await createAdvert(ana))._id}`)).body.chat._id;
});

const write = (who: TestMember) => who.api.post(`/api/chat/${chatId}/message`, { text: 'Hello' });
const leave = (who: TestMember) => who.api.delete('/api/users/me');

test.each(['finished', 'interrupted'])(
  'the member who stays is told that the other has left, when the erasure has %s',
  async (state) => {
    await write(ben);
    if (state === 'interrupted') jest.spyOn(chatFeature, 'erase').mockResolvedValueOnce();
    await leave(ben);

    expect(await findRoom(ana._id, chatId)).toBe('otherLeft');
    const reads = ['room', 'messages'].map((part) => ana.api.get(`/api/chat/${chatId}/${part}`));
    for (const { body } of await Promise.all([write(ana), ...reads])) {
      expect(body.message).toBe('The other member’s account was deleted, and this chat with it.');
    }
    expect(await findRoom((await createMember('eva'))._id, chatId)).toBeNull();
  },
);

test('the note names neither the chat nor who left, is exported, and lasts 7 days', async () => {
  await leave(ana);
  expect(JSON.stringify(await ErasedChats.find().lean())).not.toMatch(
    new RegExp(`${chatId}|${ana._id}`),
  );
  const { erasedChats } = (await ben.api.get('/api/users/me/export')).body;
  expect(erasedChats).toEqual([{ erasedAt: expect.any(String) }]);
  expect(await countErasedChats(ben._id)).toBe(1);

  moveClock(7 * 24 * 60 * 60_000);
  expect([await findRoom(ben._id, chatId), await countErasedChats(ben._id)]).toEqual([null, 0]);
});

test('an owner hears nothing of a chat that was only opened', async () => {
  await leave(ben);
  expect(await ErasedChats.countDocuments()).toBe(0);
});

test('a chat that was taken off the list is not missed there', async () => {
  await ben.api.delete(`/api/chat/myChats/${chatId}`);
  await leave(ana);
  expect(await countErasedChats(ben._id)).toBe(0);
  expect(await findRoom(ben._id, chatId)).toBe('otherLeft');
});
