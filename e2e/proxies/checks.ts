import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { jpeg } from '@/lib/testing/pictures';

interface Call {
  body?: FormData | object;
  headers?: Record<string, string>;
  /** The loopback address to call from. */
  from?: string;
}

/** What a browser at `url` does, trusting only the certificate `ca`. */
export async function checkThroughProxy(url: string, ca: string) {
  async function call(expected: number, path: string, { body, headers, from }: Call = {}) {
    const sent = body instanceof FormData ? new Response(body) : body && Response.json(body);
    const outgoing = request(url + path, {
      ...{ ca, family: 4, localAddress: from, method: sent ? 'POST' : 'GET' },
      headers: { origin: url, ...Object.fromEntries(sent?.headers ?? []), ...headers },
    }).end(sent && Buffer.from(await sent.arrayBuffer()));
    const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
    const answer = await text(response);
    assert.equal(response.statusCode, expected, `${path}: ${answer.slice(0, 300)}`);
    return { headers: response.headers, answer, json: () => JSON.parse(answer) };
  }

  async function logIn(username: string) {
    const body = { username, email: `${username}@example.com`, password: 'a long password' };
    await call(201, '/api/register', { body });
    const [cookie = ''] = (await call(200, '/api/login', { body })).headers['set-cookie'] ?? [];
    for (const part of [/^__Secure-/, /; Secure/, /; HttpOnly/]) assert.match(cookie, part);
    return { account: body, headers: { cookie: cookie.split(';')[0]! } };
  }

  const [seller, buyer] = [await logIn('ana'), await logIn('bruno')];
  assert.match((await call(200, '/my-profile', seller)).answer, /ana@example\.com/);

  const form = new FormData();
  const fields = { name: 'Oak chair', description: 'Sturdy', price: '20', type: 'sell' };
  for (const [name, value] of Object.entries({ ...fields, tags: 'Garden' })) form.set(name, value);
  const largest = Buffer.concat([await jpeg()], 10 * 2 ** 20);
  form.set('image', new File([largest], 'padded.jpg'));
  const advert = (await call(201, '/api/adverts', { ...seller, body: form })).json();
  assert.equal(new URL(advert.image).origin, url);
  await call(200, new URL(advert.image).pathname);
  assert.match((await call(200, '/')).answer, /Oak chair/);

  const { chat } = (await call(200, `/api/chat/${advert._id}`, buyer)).json();
  const extraHeaders = { ...buyer.headers, origin: url };
  const socket = io(url, { transports: ['websocket'], ca, extraHeaders, reconnection: false });
  try {
    await socket.timeout(10_000).emitWithAck('joinChat', chat._id);
    await call(201, `/api/chat/${chat._id}/message`, { ...buyer, body: { text: 'Hello' } });
    const delivered = new Promise((resolve, reject) => {
      socket.once('newMessage', resolve);
      setTimeout(reject, 10_000, new Error('No message was delivered.')).unref();
    });
    await call(201, `/api/chat/${chat._id}/message`, { ...seller, body: { text: 'Still here' } });
    assert.match(JSON.stringify(await delivered), /Still here/);
  } finally {
    socket.close();
  }

  const body = { ...seller.account, password: 'a wrong guess' };
  for (let guess = 1; guess <= 11; guess++) {
    const headers = { 'x-forwarded-for': `192.0.2.${guess}` };
    await call(guess <= 10 ? 401 : 429, '/api/login', { body, headers, from: '127.0.0.2' });
  }
  await call(200, '/api/login', { body: seller.account, from: '127.0.0.3' });
}
