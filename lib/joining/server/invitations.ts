import type { ClientSession, QueryFilter } from 'mongoose';
import { orderedId, timeOf } from '@/lib/platform/ids';
import { hashToken, randomToken } from '@/lib/platform/secret';
import { absoluteUrl } from '@/lib/platform/settings';
import { DAY_MS } from '@/lib/shared/durations';
import { paths } from '@/lib/shared/paths';
import type { Invitation, InvitationInput } from '../schema';
import { Invitations, type StoredInvitation } from './model';

function usable(code?: string): QueryFilter<StoredInvitation> {
  const live = { usesLeft: { $gt: 0 }, expiresAt: { $gt: new Date() } };
  return code === undefined ? live : { ...live, codeHash: hashToken(code) };
}

function present({ _id, note, uses, usesLeft, expiresAt }: StoredInvitation): Invitation {
  const createdAt = timeOf(_id.toString()).toISOString();
  return {
    _id: _id.toString(),
    note,
    uses,
    usesLeft,
    createdAt,
    expiresAt: expiresAt.toISOString(),
  };
}

/** Only the hash of its code is stored, so this is the one time that its link is known. */
export async function makeInvitation({
  uses,
  days,
  note,
}: InvitationInput): Promise<Invitation & { url: string }> {
  const code = randomToken();
  const made = await Invitations.create({
    _id: orderedId(),
    codeHash: hashToken(code),
    note,
    uses,
    usesLeft: uses,
    expiresAt: new Date(Date.now() + days * DAY_MS),
  });
  return { ...present(made), url: absoluteUrl(paths.invitation(code)) };
}

/** Those that still admit someone, the newest first. */
export async function listInvitations(): Promise<Invitation[]> {
  return (await Invitations.find(usable()).sort({ _id: -1 }).lean()).map(present);
}

/** Those who joined by it stay. */
export async function withdrawInvitation(invitationId: string): Promise<void> {
  await Invitations.deleteOne({ _id: invitationId });
}

export async function isUsableInvitation(code: string, session?: ClientSession): Promise<boolean> {
  return !!(await Invitations.exists(usable(code)).session(session ?? null));
}

/** Whether it had a use left. Of two transactions that take the last, one runs again and finds none. */
export async function spendInvitation(code: string, session: ClientSession): Promise<boolean> {
  const spent = await Invitations.updateOne(usable(code), { $inc: { usesLeft: -1 } }, { session });
  return spent.matchedCount > 0;
}
