import { scamPatternOf } from '@/lib/safety/scam-patterns';
import { listReports } from '@/lib/safety/server/records';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember } from '@/lib/testing/factories';
import { findUser } from '@/lib/users/server/queries';
import { stockReports } from './reports';

withDatabase();

test('the demo has a reported message that also gets a scam note', async () => {
  const [amelia, oliver] = await Promise.all([createMember('amelia'), createMember('oliver')]);
  await stockReports([await createAdvert(amelia)], amelia._id, (await findUser(oliver._id))!);
  const [report] = await listReports('open');
  expect(report!.subject.username).toBe('amelia');
  expect(report!.excerpt!.messages.map(({ text }) => scamPatternOf(text!))).toEqual([
    undefined,
    'advance',
  ]);
});
