import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import type { Advert } from '@/lib/adverts/schema';

export interface Member {
  token: string;
  cookie: string;
  call<Answer>(path: string, body?: object): Promise<Answer>;
  publish(fields?: object): Promise<Advert>;
  upload(photo: Buffer): Promise<{ _id: string }>;
}

async function send<Answer>(url: string, body?: object, token?: string): Promise<Answer> {
  const isForm = body instanceof FormData;
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(!isForm && { 'content-type': 'application/json' }),
    },
    body: isForm ? body : JSON.stringify(body),
  });
  const text = await response.text();
  assert(response.ok, `${url} answered ${response.status}: ${text}`);
  return JSON.parse(text) as Answer;
}

export async function register(siteUrl: string): Promise<Member> {
  const username = `bench-${randomBytes(5).toString('hex')}`;
  const account = { username, email: `${username}@example.com`, password: 'walnut sideboard 1962' };
  await send(`${siteUrl}/api/register`, account);
  const { tokenJWT: token } = await send<{ tokenJWT: string }>(`${siteUrl}/api/login`, account);

  const member: Member = {
    token,
    cookie: `next-auth.session-token=${token}`,
    call: (path, body) => send(siteUrl + path, body, token),
    async publish(fields) {
      const sent = {
        name: `Walnut sideboard ${randomBytes(3).toString('hex')}`,
        description: 'Three drawers and two doors, with a few marks on the top.',
        price: 180,
        type: 'sell',
        tags: ['Forniture'],
        ...fields,
      };
      const advert = await member.call<Advert>('/api/adverts', sent);
      assert.equal(advert.name, sent.name);
      return advert;
    },
    upload(photo) {
      const form = new FormData();
      form.append('image', new File([new Uint8Array(photo)], 'photo.jpg'));
      return member.call('/api/photos', form);
    },
  };
  return member;
}
