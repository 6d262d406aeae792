import { database } from '@/lib/platform/database';
import { holdsLease, pollRevision } from '@/lib/platform/revision';
import { withDatabase } from '@/lib/testing/database';
import { createMember } from '@/lib/testing/factories';
import { memberIdOf } from './known-logins';
import { endLoginsOf } from './logins';

withDatabase();
afterEach(() => jest.restoreAllMocks());

test('a login is remembered only while this process hears of changes', async () => {
  const { _id, token } = await createMember('ana');
  const carriers = { authorization: `Bearer ${token}` };
  const now = jest.spyOn(performance, 'now').mockReturnValue(performance.now());
  await pollRevision();
  expect(await memberIdOf(carriers)).toBe(_id);

  await database().collection('logins').deleteMany({});
  expect(await memberIdOf(carriers)).toBe(_id);
  now.mockReturnValue(performance.now() + 400);
  expect(await memberIdOf(carriers)).toBeUndefined();
});

test('ending a login outlasts the lease of a process that has not heard, and is known to one that has', async () => {
  const { _id, token } = await createMember('ben');
  const carriers = { authorization: `Bearer ${token}` };
  await pollRevision();
  await memberIdOf(carriers);

  await endLoginsOf(_id);
  expect(holdsLease()).toBe(false);
  await pollRevision();
  expect(await memberIdOf(carriers)).toBeUndefined();
});
