import type { Advert } from '@/lib/adverts/schema';
import { startLogin } from '@/lib/auth/server/logins';
import { sealLoginKey } from '@/lib/auth/server/tokens';
import type { Locale } from '@/lib/shared/locales';
import { createUser } from '@/lib/users/server/accounts';
import { hashPassword } from '@/lib/users/server/passwords';
import { apiClient, formOf } from './api';

export const PASSWORD = 'walnut sideboard 1962';

// Hashing is slow on purpose.
let sharedHash: Promise<string> | undefined;

/** A registered, logged-in member, with a client that calls the API as them. */
export async function createMember(username: string, language: Locale = 'en') {
  const email = `${username.toLowerCase().replace(/\s|\.$/g, '')}@example.com`;
  const passwordHash = await (sharedHash ??= hashPassword(PASSWORD));
  const fields = { username, email, passwordHash, language };
  const { suspended, createdAt, ...user } = await createUser(fields);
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
