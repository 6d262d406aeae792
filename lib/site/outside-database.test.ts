import { randomUUID } from 'node:crypto';
import { database, disconnectDatabase, inTransaction } from '@/lib/platform/database';
import { checkServer, connectOutside, refuseSystemDatabase } from './outside-database';

function uriOf(name: string, option = 'retryWrites=true') {
  const [, server, options] = /^(.+?\/\/[^/?]+)[^?]*\??(.*)$/.exec(process.env.TEST_MONGODB_URI!)!;
  return `${server}/${name}?${[options, option].filter(Boolean).join('&')}`;
}

afterEach(disconnectDatabase);

test('an address that prefers secondaries still reads in transactions', async () => {
  await connectOutside(uriOf(`test-${randomUUID()}`, 'readPreference=secondaryPreferred'));
  const read = inTransaction((session) => database().collection('notes').findOne({}, { session }));
  await expect(read).resolves.toBeNull();
  expect(refuseSystemDatabase).not.toThrow();
});

test('the admin database is refused in one line, with the fix', async () => {
  await connectOutside(uriOf('admin'));
  expect(refuseSystemDatabase).toThrow(/^MONGODB_URI .*\/rastro\?authSource=admin.*$/);
});

test('a server older than 6.0, or on its own, is refused', () => {
  expect(() => checkServer({ maxWireVersion: 13, setName: 'rs0' })).toThrow('6.0 or later');
  expect(() => checkServer({ maxWireVersion: 17 })).toThrow('standalone');
  expect(() => checkServer({ maxWireVersion: 17, msg: 'isdbgrid' })).not.toThrow();
});
