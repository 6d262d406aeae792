import { database } from '@/lib/platform/database';
import { nextHeartbeat } from '@/lib/platform/signals/receive';
import { withDatabase } from '@/lib/testing/database';
import { createMember } from '@/lib/testing/factories';
import { publishElsewhere, withSignals } from '@/lib/testing/signals';
import { loginsSubject, MAX_LOGIN_LAG_MS } from './ended-logins';
import { memberIdOf } from './known-logins';
import { endLoginsOf } from './logins';

withDatabase();
withSignals();
afterEach(() => jest.restoreAllMocks());

/** A member whose login this process remembers, though it is gone from the database. */
async function rememberedMember() {
  const { _id, token } = await createMember('ana');
  const carriers = { authorization: `Bearer ${token}` };
  await nextHeartbeat();
  const now = jest.spyOn(performance, 'now').mockReturnValue(performance.now() - 1000);
  await memberIdOf(carriers);
  await database().collection('logins').deleteMany({});
  expect(await memberIdOf(carriers)).toBe(_id);
  return { _id, carriers, now };
}

test('a login is remembered only while this process hears of changes', async () => {
  const { carriers, now } = await rememberedMember();
  now.mockReturnValue(performance.now() + 1000 + MAX_LOGIN_LAG_MS);
  expect(await memberIdOf(carriers)).toBeUndefined();
});

test('a login that another process ends is forgotten', async () => {
  const { _id, carriers } = await rememberedMember();
  await publishElsewhere([loginsSubject(_id)]);
  expect(await memberIdOf(carriers)).toBeUndefined();
});

test('ending a login outlasts the trust of a process that has not heard, and is known to one that has', async () => {
  const { _id, token } = await createMember('ben');
  const carriers = { authorization: `Bearer ${token}` };
  await memberIdOf(carriers);

  const began = performance.now();
  await endLoginsOf(_id);
  expect(performance.now() - began).toBeGreaterThan(MAX_LOGIN_LAG_MS - 2);
  await nextHeartbeat();
  expect(await memberIdOf(carriers)).toBeUndefined();
});
