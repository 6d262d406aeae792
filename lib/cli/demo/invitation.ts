import { listInvitations, makeInvitation } from '@/lib/joining/server/invitations';

/** For the console to list. Anyone may join the demo, so no visitor meets it. */
export async function stockInvitation(): Promise<void> {
  if ((await listInvitations()).length > 0) return;
  await makeInvitation({ note: 'The repair café’s volunteers', uses: 12, days: 365 });
}
