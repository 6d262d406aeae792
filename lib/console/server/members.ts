import { exportAccount } from '@/lib/account/server/export';
import { chatFeature } from '@/lib/chat/server/feature';
import type { Feature } from '@/lib/platform/feature';
import { Refusal } from '@/lib/shared/errors';
import { findUser, type Account } from '@/lib/users/server/queries';

export async function requireAccount(memberId: string): Promise<Account> {
  const member = await findUser(memberId);
  if (!member) throw new Refusal('NOT_FOUND', 'operator.errors.memberGone');
  return member;
}

/** The console shows no chat, so it is no way to download one either. */
export function exportWithoutChats(
  features: Feature[],
  memberId: string,
): ReturnType<typeof exportAccount> {
  const others = features.filter((feature) => feature !== chatFeature);
  return exportAccount(others, memberId);
}
