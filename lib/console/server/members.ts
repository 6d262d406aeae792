import { eraseAccount } from '@/lib/account/server/deletion';
import { exportAccount } from '@/lib/account/server/export';
import { chatFeature } from '@/lib/chat/server/feature';
import type { Feature } from '@/lib/platform/feature';
import { recordDataRequest } from '@/lib/safety/server/data-requests';
import { Refusal } from '@/lib/shared/errors';
import { findUser, type Account } from '@/lib/users/server/queries';

export async function requireAccount(memberId: string): Promise<Account> {
  const member = await findUser(memberId);
  if (!member) throw new Refusal('NOT_FOUND', 'operator.errors.memberGone');
  return member;
}

export function eraseMember(features: Feature[], memberId: string): Promise<void> {
  return eraseAccount(features, memberId, {
    alongside: (session) => recordDataRequest('erase-user', memberId, session),
  });
}

/** The log has its entry before the data is handed over. */
export async function exportMember(
  features: Feature[],
  memberId: string,
): ReturnType<typeof exportAccount> {
  const data = await exportAccount(features, memberId);
  await recordDataRequest('export-user', memberId);
  return data;
}

/** The console shows only the messages that were reported, so it is no way to download a chat either. */
export function exportWithoutChats(
  features: Feature[],
  memberId: string,
): ReturnType<typeof exportAccount> {
  const others = features.filter((feature) => feature !== chatFeature);
  return exportMember(others, memberId);
}
