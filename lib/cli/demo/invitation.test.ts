import { listInvitations } from '@/lib/joining/server/invitations';
import { withDatabase } from '@/lib/testing/database';
import { stockInvitation } from './invitation';

withDatabase();

test('the demo has an invitation, and stocking again adds none', async () => {
  await stockInvitation();
  await stockInvitation();
  expect(await listInvitations()).toMatchObject([{ usesLeft: 12 }]);
});
