import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import fc from 'fast-check';
import { io, type Socket } from 'socket.io-client';
import { startLogin } from '@/lib/auth/server/logins';
import { loginCookieName, sealLoginKey } from '@/lib/auth/server/tokens';
import { storePhoto } from '@/lib/photos/server/photos';
import { settings } from '@/lib/platform/settings';
import { SignalBatches } from '@/lib/platform/signals/model';
import { apiClient } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { actingFor } from '@/lib/testing/helpers';
import { jpeg } from '@/lib/testing/pictures';
import { setSuspended } from '@/lib/users/server/accounts';
import { openChat } from './chats';
import { Messages } from './model';
import { attachChat } from './socket';
import { EVENTS } from './socket-events';

let ana: TestMember, ben: TestMember, chatId: string, url: string;
let stopChat: () => Promise<void>;
let members = 0;
const sockets: Socket[] = [];

afterAll(() => stopChat());
withDatabase({ keep: true });

const newMember = (name: string) => createMember(`${name}${members++}`);

beforeAll(async () => {
  const server = createServer();
  stopChat = attachChat(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});

beforeEach(async () => {
  [ana, ben] = await Promise.all([newMember('ana'), newMember('ben')]);
  chatId = (await openChat(ben._id, (await createAdvert(ana))._id))._id;
});

afterEach(() => sockets.splice(0).forEach((socket) => socket.disconnect()));

const next = (socket: Socket, event: string) =>
  new Promise((resolve) => socket.once(event, resolve));

/** A connected client with everything it has heard. Rejects with the server's refusal. */
async function connect(options: Parameters<typeof io>[1]) {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  const heard: unknown[][] = [];
  sockets.push(socket.onAny((...event) => heard.push(event)));
  await new Promise<void>((resolve, reject) => {
    socket
      .on('connect', resolve)
      .on('connect_error', (error) => reject((error as { data?: object }).data));
  });
  return Object.assign(socket, { heard });
}

async function enter({ token }: { token: string }) {
  const socket = await connect({ auth: { token } });
  expect(await socket.emitWithAck('joinChat', chatId)).toEqual({ success: true });
  return socket;
}

const send = (socket: Socket, message: unknown) =>
  socket.emitWithAck('sendMessage', { chatId, message });

/** An answer comes after all that the server had sent before it. */
const flush = (...all: Socket[]) => Promise.all(all.map((one) => one.emitWithAck('joinChat', '')));

it('admits a token from anywhere, and a cookie from our own pages only', async () => {
  const cookie = `${loginCookieName()}=${ana.token}`;
  const origin = 'https://elsewhere.example';
  await connect({ auth: { token: ana.token }, extraHeaders: { origin } });
  await connect({ extraHeaders: { cookie, origin: settings().APP_URL } });

  for (const [options, code] of [
    [{}, 'UNAUTHORIZED'],
    [{ auth: { token: { $ne: null } } }, 'UNAUTHORIZED'],
    [{ extraHeaders: { cookie } }, 'FORBIDDEN'],
    [{ extraHeaders: { cookie, origin } }, 'FORBIDDEN'],
    [{ extraHeaders: { cookie, origin }, auth: { token: 'not a token' } }, 'UNAUTHORIZED'],
  ] as const) {
    await expect(connect(options)).rejects.toMatchObject({ code });
  }
});

it('delivers a stored message once to each joined socket, and to nobody else', async () => {
  const [anas, bens, bensOther] = await Promise.all([enter(ana), enter(ben), enter(ben)]);
  const unjoined = await connect({ auth: { token: ana.token } });
  const evas = await connect({ auth: { token: (await newMember('eva')).token } });
  expect((await evas.emitWithAck('joinChat', chatId)).code).toBe('FORBIDDEN');
  expect((await send(evas, { text: 'Hi' })).code).toBe('FORBIDDEN');

  const posted = (await ben.api.post(`/api/chat/${chatId}/message`, { text: 'One' })).body.message;
  expect(await send(bens, { ...posted, text: 'Forged' })).toEqual({
    success: true,
    message: posted,
  });
  expect((await send(anas, posted)).code).toBe('NOT_FOUND');
  const { message } = await send(bens, { text: 'Two', clientId: 'two' });
  expect((await send(bens, { text: 'Two', clientId: 'two' })).message).toEqual(message);
  for (let times = 0; times < 2; times++) {
    await ana.api.post(`/api/chat/${chatId}/read`, { upTo: message._id });
  }

  await flush(anas, bens, bensOther, unjoined, evas);
  expect(anas.heard).toEqual([posted, message].map((one) => ['newMessage', one]));
  expect(bens.heard).toEqual([
    ['messageSent', posted],
    ['messageSent', message],
    ['messagesRead', { chatId, upTo: message._id }],
  ]);
  expect([bensOther.heard, unjoined.heard, evas.heard]).toEqual([bens.heard, [], []]);
});

it('carries phrases and photos', async () => {
  const [anas, bens] = await Promise.all([enter(ana), enter(ben)]);
  const photoId = (await storePhoto(ben._id, await jpeg(40, 30)))._id;
  for (const message of [{ phrase: 'lift' }, { photoId }]) await send(bens, message);
  await flush(anas);
  expect(anas.heard).toMatchObject([
    ['newMessage', { phrase: 'lift', text: 'Is there a lift?' }],
    ['newMessage', { photo: { width: 40, height: 30 }, text: '(Photo)' }],
  ]);
});

it('tells a socket that follows its chats that one changed, and no more', async () => {
  const anas = await connect({ auth: { token: ana.token } });
  const evas = await connect({ auth: { token: (await newMember('eva')).token } });
  for (const socket of [anas, evas]) await socket.emitWithAck('followChats');
  await ben.api.post(`/api/chat/${chatId}/message`, { text: 'One' });
  await flush(anas, evas);
  expect([anas.heard, evas.heard]).toEqual([[['changed', 'chats']], []]);
});

it('tells both members when their advert changes', async () => {
  const both = await Promise.all([enter(ana), enter(ben)]);
  const { advertId } = (await ben.api.get(`/api/chat/${chatId}/room`)).body.chat;
  await ana.api.patch(`/api/adverts/${advertId._id}/toggle-sold`);
  await flush(...both);
  for (const { heard } of both) expect(heard).toEqual([['changed', 'chats']]);
});

it('keeps the order of a client that waits for nothing, and tells it of refusals', async () => {
  const bens = await connect({ auth: { token: ben.token } });
  bens.emit('joinChat', { chatId });
  for (const message of ['a', { text: 'b' }, ' ', { text: 'c', _id: 17 }]) {
    bens.emit('sendMessage', { chatId, message });
  }
  await flush(bens);
  expect(bens.heard).toMatchObject([
    ['messageSent', { text: 'a' }],
    ['messageSent', { text: 'b' }],
    ['chatError', { code: 'VALIDATION_ERROR', message: 'Write a message first.' }],
    ['messageSent', { text: 'c', seq: 3 }],
  ]);
});

it('allows 60 messages a minute over both transports together', async () => {
  const bens = await enter(ben);
  const post = () => ben.api.post(`/api/chat/${chatId}/message`, { text: 'Posted' });
  await Promise.all(Array.from({ length: 30 }, () => Promise.all([post(), send(bens, 'Sent')])));
  expect(await send(bens, 'Over')).toMatchObject({ code: 'TOO_MANY_REQUESTS' });
  expect((await post()).headers.get('retry-after')).toMatch(/^\d+$/);
  expect(await Messages.countDocuments({ chatId })).toBe(60);
  moveClock(60_000);
  expect((await post()).status).toBe(201);
});

describe('closes', () => {
  it.each([
    ['logout', (token: string) => apiClient(token).post('/api/logout')],
    ['a new password', () => ana.api.put('/api/users/me', { password: 'another sideboard' })],
  ])('on %s, leaving the login in use alone', async (_, end) => {
    const token = await sealLoginKey(await startLogin(ana._id));
    const [ended, kept] = await Promise.all([enter({ token }), enter(ana)]);
    const [reason] = await Promise.all([next(ended, 'disconnect'), end(token)]);
    expect(reason).toBe('io server disconnect');
    expect((await send(kept, 'Still here')).success).toBe(true);
  });

  it('on account deletion, which also erases what was relayed', async () => {
    const bens = await enter(ben);
    await send(bens, 'Goodbye');
    const relayed = () => SignalBatches.countDocuments({ 'signals.data.payload.text': 'Goodbye' });
    while ((await relayed()) === 0);
    await Promise.all([next(bens, 'disconnect'), ben.api.delete('/api/users/me')]);
    expect(await relayed()).toBe(0);
  });

  it('when the login expires', async () => {
    const closed = next(await enter(ana), 'disconnect');
    moveClock(30 * 24 * 60 * 60_000);
    expect(await closed).toBe('io server disconnect');
  });

  it('on the next event of a member whose login no longer counts', async () => {
    const bens = await enter(ben);
    await setSuspended(ben._id, true);
    const [answer] = await Promise.all([send(bens, 'Hi'), next(bens, 'disconnect')]);
    expect(answer.code).toBe('UNAUTHORIZED');
  });

  it('on an oversized or unreadable packet, and serves the others', async () => {
    const [large, garbled, anas] = await Promise.all([enter(ben), enter(ben), enter(ana)]);
    large.emit('sendMessage', 'a'.repeat(20_000));
    garbled.io.engine.write('2[{"toString":1}]');
    await Promise.all([next(large, 'disconnect'), next(garbled, 'disconnect')]);
    expect((await send(anas, 'Still here')).success).toBe(true);
  });
});

it("refuses any payload of a stranger's without failing or leaking", async () => {
  const [bens, evas] = [
    await enter(ben),
    await connect({ auth: { token: (await newMember('eva')).token } }),
  ];
  const { message } = await send(bens, 'Private');
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.uint8Array(),
    fc.constantFrom(chatId, message._id, { $ne: null }, { toString: 1 }, undefined),
  );
  const fields = fc.record({ _id: junk, text: junk, clientId: junk }, { requiredKeys: [] });
  const payload = fc.oneof(
    junk,
    fc.record({ chatId: fc.oneof(junk, fc.constant(chatId)), message: fc.oneof(junk, fields) }),
  );
  const event = fc.constantFrom(...Object.keys(EVENTS));

  await fc.assert(
    fc.asyncProperty(event, fc.array(payload, { maxLength: 2 }), async (name, args) => {
      evas.emit('error', ...args).emit(name, ...args);
      const [strangers, own] = await Promise.all(
        [evas, bens].map((one) => one.emitWithAck(name, ...args)),
      );
      // It names no chat, and follows only the caller's own.
      if (name === 'followChats') expect(strangers).toEqual({ success: true });
      else expect(['VALIDATION_ERROR', 'FORBIDDEN', 'NOT_FOUND']).toContain(strangers.code);
      expect(own.code).not.toBe('SERVER_ERROR');
    }),
    { seed: 150, numRuns: 120 },
  );
  await send(bens, 'Private');
  await flush(evas);
  expect(new Set(evas.heard.map(([name]) => name))).toEqual(new Set(['chatError']));
});

it("tells each of a member's sockets what else has changed, joined or not", async () => {
  const anas = await connect({ auth: { token: ana.token } });
  const [topic] = await Promise.all([
    next(anas, 'changed'),
    ben.api.post(`/api/blocks/${ana.username}`),
  ]);
  expect(topic).toBe('blocks');
});

it("names a helper to the shop's sockets alone, and closes theirs with their own login", async () => {
  const lola = await newMember('lola');
  const helpers = await enter(await actingFor(ana, lola));
  const [anas, bens] = [await enter(ana), await enter(ben)];
  await send(helpers, { text: 'Solid oak.' });
  await flush(anas, bens);
  expect(anas.heard).toMatchObject([['messageSent', { helper: lola.username }]]);
  expect(bens.heard).toMatchObject([['newMessage', { sender: { username: ana.username } }]]);
  expect(JSON.stringify(bens.heard)).not.toContain(lola.username);

  await Promise.all([next(helpers, 'disconnect'), lola.api.post('/api/logout')]);
  expect(anas.connected).toBe(true);
});
