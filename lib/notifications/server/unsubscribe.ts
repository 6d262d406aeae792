import { createHmac, timingSafeEqual } from 'node:crypto';
import { authSecret } from '@/lib/platform/secret';
import { Refusal } from '@/lib/shared/errors';
import { changeUser } from '@/lib/users/server/accounts';
import { findUser } from '@/lib/users/server/queries';
import type { Setting } from '../kinds';

const TOKEN = /^(alerts|chat|favorites|deals)-([0-9a-f]{24})-[0-9a-f]{32}$/;

/** Signed rather than stored, so the link in an old mail keeps working. It can only switch off. */
export async function unsubscribeToken(userId: string, kind: Setting): Promise<string> {
  const subject = `${kind}-${userId}`;
  const hmac = createHmac('sha256', await authSecret()).update(`unsubscribe:${subject}`);
  return `${subject}-${hmac.digest('hex').slice(0, 32)}`;
}

/** What a token would switch off, if it is ours and its member still exists. */
export async function readUnsubscribeToken(
  token: string,
): Promise<{ userId: string; kind: Setting; isOn: boolean } | null> {
  const [, name, userId] = TOKEN.exec(token) ?? [];
  if (!userId) return null;
  const kind = name as Setting;
  const expected = await unsubscribeToken(userId, kind);
  if (!timingSafeEqual(Buffer.from(token), Buffer.from(expected))) return null;
  const user = await findUser(userId);
  return user && { userId, kind, isOn: user.notices[kind] };
}

export async function unsubscribe(token: string): Promise<void> {
  const found = await readUnsubscribeToken(token);
  if (!found) throw new Refusal('NOT_FOUND', 'notifications.errors.unsubscribeLinkInvalid');
  await changeUser(found.userId, { notices: { [found.kind]: false } });
}
