import sharp from 'sharp';
import { sweepPhotos } from '@/lib/photos/server/sweep';
import { database } from '@/lib/platform/database';
import { formOf, photoStatus, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { jpeg } from '@/lib/testing/pictures';
import { sendDigest } from '@/lib/notifications/server/digest';
import { sendMail } from '@/lib/platform/mail/outbox';
import { runTasks, storedTasks } from '@/lib/testing/tasks';
import { confirmEmail } from '@/lib/users/server/accounts';
import { announceUnread } from './notices';

const DAY = 24 * 60 * 60_000;

withDatabase();

let ana: TestMember, ben: TestMember, advertId: string, chatId: string;

beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  await ana.api.put('/api/users/me', { language: 'es' });
  advertId = (await createAdvert(ana))._id;
  chatId = (await ben.api.get(`/api/chat/${advertId}`)).body.chat._id;
});

const post = (who: TestMember, body: object) => who.api.post(`/api/chat/${chatId}/message`, body);
const upload = async (who: TestMember) =>
  (await who.api.post('/api/photos', formOf({ image: await jpeg(1000, 500) }))).body;
const exported = async (who: TestMember) => (await who.api.get('/api/users/me/export')).body;
const storedChunks = () => database().collection('pictures.chunks').countDocuments();

async function sendPhoto(who: TestMember) {
  return (await post(who, { photoId: (await upload(who))._id })).body.message.photo.url;
}

describe('a phrase', () => {
  it('is worded for its recipient in answers, previews and notices, and for each in their export', async () => {
    const { results } = (await visitor.get('/api/chat/phrases')).body;
    expect(results).toContainEqual({ key: 'lift', en: 'Is there a lift?', es: '¿Hay ascensor?' });
    const worded = { phrase: 'lift', text: '¿Hay ascensor?' };
    expect((await post(ben, { phrase: 'lift', text: 'Else' })).body.message).toMatchObject(worded);
    expect((await ana.api.get('/api/chat/myChats')).body.chats[0].lastMessage).toMatchObject(
      worded,
    );

    await confirmEmail(ana._id, ana.email);
    moveClock(10 * 60_000);
    await runTasks(announceUnread, sendDigest);
    expect(JSON.stringify(await storedTasks(sendMail))).toContain(`> ${worded.text}`);
    expect((await exported(ana)).chats[0].messages).toMatchObject([worded]);
    expect((await exported(ben)).chats[0].messages).toMatchObject([{ text: 'Is there a lift?' }]);
  });

  it.each(['nonsense', 'constructor', 7])('is refused when it is %p', async (phrase) => {
    expect((await post(ben, { phrase })).body.errors).toMatchObject([{ field: 'phrase' }]);
  });
});

describe('a photo', () => {
  it('is served to the two members only, and leaves its public address', async () => {
    const { _id: photoId, url: publicUrl } = await upload(ben);
    const path = `/api/chat/${chatId}/photos/${photoId}`;
    expect([(await ben.api.get(path)).status, (await ana.api.get(path)).status]).toEqual([
      200, 404,
    ]);

    const { message } = (await post(ben, { photoId })).body;
    const photo = { url: expect.stringContaining(path), width: 1000, height: 500 };
    expect(message).toMatchObject({ text: '(Foto)', photoOnly: true, photo });
    const { headers, body } = await ana.api.get(`${message.photo.url}?variant=small`);
    expect(headers.get('cache-control')).toBe('private, no-store');
    expect(await sharp(body).metadata()).toMatchObject({ format: 'webp', width: 800 });

    const eva = await createMember('eva');
    const hers = (await eva.api.get(`/api/chat/${advertId}`)).body.chat._id;
    const refused = [visitor.get(path), eva.api.get(path), eva.api.get(path.replace(chatId, hers))];
    expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([401, 403, 404]);
    expect(await photoStatus(publicUrl)).toBe(404);
    expect(await exported(ben)).toMatchObject({
      photos: [],
      chats: [{ messages: [{ text: '(Photo)', photo }] }],
    });
  });

  it('is its sender’s own and is used once, though its message may be repeated', async () => {
    const body = { photoId: (await upload(ben))._id, text: 'The leg', clientId: 'one' };
    const { message } = (await post(ben, body)).body;
    expect([message.text, message.photoOnly]).toEqual(['The leg', undefined]);
    expect((await post(ben, body)).body.message).toEqual(message);

    const published = (await createAdvert(ben, { image: await jpeg(8, 8) })).images[0]!;
    for (const photoId of [body.photoId, published._id, (await upload(ana))._id, 'nonsense']) {
      expect((await post(ben, { photoId })).body.errors).toMatchObject([{ field: 'photoId' }]);
    }
    await expect(createAdvert(ben, { photoIds: [body.photoId] })).rejects.toThrow();
    expect((await post(ben, { text: 'No gap' })).body.message.seq).toBe(2);
  });

  it('goes with its message, though the chat goes on', async () => {
    const url = await sendPhoto(ben);
    moveClock(7 * DAY - 60_000);
    await post(ana, { text: 'Still here' });
    await sweepPhotos();
    expect((await ana.api.get(url)).status).toBe(200);
    moveClock(60_000);
    expect((await ana.api.get(url)).status).toBe(404);
    await sweepPhotos();
    expect(await storedChunks()).toBe(0);
  });

  it('goes with either account', async () => {
    await Promise.all([sendPhoto(ana), sendPhoto(ben)]);
    await ben.api.delete('/api/users/me');
    await sweepPhotos();
    expect(await storedChunks()).toBe(0);
  });
});
