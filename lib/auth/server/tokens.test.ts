import { createCipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { decode } from 'next-auth/jwt';
import { authSecret } from '@/lib/platform/secret';
import { withDatabase } from '@/lib/testing/database';
import { openLoginKey, sealLoginKey } from './tokens';

withDatabase();

/** Sealed with the right key, but by AES key wrap, which we never use. */
function wrappedToken(claims: object, secret: string) {
  const key = hkdfSync('sha256', secret, '', 'NextAuth.js Generated Encryption Key', 32);
  const header = Buffer.from('{"alg":"A256KW","enc":"A256GCM"}').toString('base64url');
  const [contentKey, iv] = [randomBytes(32), randomBytes(12)];
  const wrap = createCipheriv('id-aes256-wrap', Buffer.from(key), Buffer.alloc(8, 0xa6));
  const seal = createCipheriv('aes-256-gcm', contentKey, iv).setAAD(Buffer.from(header));
  const sealed = Buffer.concat([seal.update(JSON.stringify(claims)), seal.final()]);
  const parts = [wrap.update(contentKey), iv, sealed, seal.getAuthTag()];
  return [header, ...parts.map((part) => part.toString('base64url'))].join('.');
}

test('a token opens only under our own algorithm', async () => {
  expect(await openLoginKey(await sealLoginKey('key'))).toBe('key');

  const secret = await authSecret();
  const token = wrappedToken({ loginKey: 'key' }, secret);
  expect(await decode({ token, secret })).toEqual({ loginKey: 'key' });
  expect(await openLoginKey(token)).toBeUndefined();
});
