import type { Advert } from '@/lib/adverts/schema';
import { startLogin } from '@/lib/auth/server/logins';
import { sealLoginKey } from '@/lib/auth/server/tokens';
import type { Locale } from '@/lib/shared/locales';
import { register } from '@/lib/users/server/accounts';
import { apiClient, formOf } from './api';

export const PASSWORD = 'walnut sideboard 1962';

/** A registered, logged-in member, with a client that calls the API as them. */
export async function createMember(username: string, language: Locale = 'en') {
  const email = `${username.toLowerCase().replace(/\s|\.$/g, '')}@example.com`;
  const user = await register({ username, email, password: PASSWORD }, language);
  const token = await sealLoginKey(await startLogin(user._id));
  return { ...user, token, api: apiClient(token) };
}

export type TestMember = Awaited<ReturnType<typeof createMember>>;

export function advertForm(fields: Record<string, unknown> = {}): FormData {
  return formOf({
    name: 'Oak table',
    description: 'Seats six.',
    price: 120,
    type: 'sell',
    tags: 'Forniture',
    ...fields,
  });
}

export async function createAdvert(
  owner: TestMember,
  fields: Record<string, unknown> = {},
): Promise<Advert> {
  const { status, body } = await owner.api.post('/api/adverts', advertForm(fields));
  if (status !== 201) throw new Error(`Publishing answered ${status}: ${body.message}`);
  return body;
}
