import { randomBytes } from 'node:crypto';
import { expect, request, type BrowserContext } from '@playwright/test';
import type { Advert } from '@/lib/adverts/schema';

/** Letters only, so that it can be typed into the search bar. */
export function uniqueWord() {
  return `zq${[...randomBytes(7)].map((byte) => 'bcdfghjklmnpqrtvwx'[byte % 18]).join('')}`;
}

/** Registers a member on the site at `url` and logs them in. */
export async function createMember(url: string, username = uniqueWord()) {
  const email = `${uniqueWord()}@example.com`;
  const password = 'walnut sideboard 1962';
  const visitor = await request.newContext({ baseURL: url });
  await expect(
    await visitor.post('/api/register', { data: { username, email, password } }),
  ).toBeOK();
  const login = await visitor.post('/api/login', { data: { username, password } });
  const { tokenJWT: token, user } = await login.json();
  await visitor.dispose();
  const api = await request.newContext({
    baseURL: url,
    extraHTTPHeaders: { authorization: `Bearer ${token}` },
  });

  return {
    _id: user._id as string,
    username,
    email,
    password,
    token: token as string,
    api,
    logIn: (context: BrowserContext) =>
      context.addCookies([{ name: 'next-auth.session-token', value: token, url, httpOnly: true }]),

    /** Lists become repeated fields, and a buffer becomes a file. */
    async publish(fields: Record<string, unknown> = {}): Promise<Advert> {
      const defaults = {
        name: 'Oak table',
        description: 'Seats six.',
        price: 120,
        type: 'sell',
        tags: 'Forniture',
      };
      const form = new FormData();
      for (const [name, values] of Object.entries({ ...defaults, ...fields })) {
        for (const value of [values].flat()) {
          form.append(
            name,
            Buffer.isBuffer(value) ? new File([new Uint8Array(value)], 'photo.jpg') : String(value),
          );
        }
      }
      const response = await api.post('/api/adverts', { multipart: form });
      await expect(response).toBeOK();
      return response.json();
    },
  };
}
