import { hash, verify } from '@node-rs/argon2';
import { randomToken } from '@/lib/platform/secret';
import { singleton } from '@/lib/platform/singleton';
import { Users } from './model';

/** Argon2id with the library's defaults, which are OWASP's: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

/** Takes as long for an unknown member as for a known one, so timing gives nobody away. */
export async function isPasswordOf(userId: string | undefined, password: string): Promise<boolean> {
  const stored = await storedHash(userId);
  const decoy = singleton('decoyHash', () => hashPassword(randomToken()));
  const matches = await verify(stored ?? (await decoy), password);
  // Hashing is slow enough for the password to be changed meanwhile.
  return matches && stored === (await storedHash(userId));
}

async function storedHash(userId: string | undefined): Promise<string | undefined> {
  if (!userId) return undefined;
  return (await Users.findById(userId, { passwordHash: 1 }).lean())?.passwordHash;
}
