import type { ClientSession } from 'mongoose';
import { requireAdmissible } from '@/lib/joining/server/admission';
import { inTransaction } from '@/lib/platform/database';
import { loginRequired, Refusal } from '@/lib/shared/errors';
import { findUserByEmail, type Account } from '@/lib/users/server/queries';
import { link, lockOwner } from '../identities';
import { isRecent } from '../log-in';
import { endLogin, renewProof, startLogin, type Member } from '../logins';
import type { Newcomer, Purpose } from './cookies';
import { requireProvider, type Person } from './provider';

export type Arrival =
  | { kind: 'linked' }
  | { kind: 'proved' }
  | { kind: 'loggedIn'; loginKey: string }
  | { kind: 'newcomer'; newcomer: Newcomer };

export function logInAs(owner: Account, person: Person, session: ClientSession): Promise<string> {
  if (owner.suspended) throw new Refusal('SUSPENDED', 'auth.errors.suspended');
  return startLogin(owner._id, session, new Date(person.provedAt));
}

/** An address never joins an identity to an account: the provider could be wrong about it. */
export async function requireFreeAddress(
  email: string | undefined,
  session?: ClientSession,
): Promise<void> {
  if (!email || !(await findUserByEmail(email, session))) return;
  const values = { name: requireProvider().name, email };
  throw new Refusal('CONFLICT', 'sso.errors.addressTaken', { values });
}

async function prove(member: Member, person: Person): Promise<void> {
  const values = { name: requireProvider().name };
  const owner = await inTransaction((session) => lockOwner(person, session));
  if (owner?._id !== member._id) throw new Refusal('FORBIDDEN', 'sso.errors.notYours', { values });
  const provedAt = new Date(person.provedAt);
  if (!isRecent(provedAt)) throw new Refusal('REAUTH_REQUIRED', 'sso.errors.notAsked', { values });
  await renewProof(member.loginId, provedAt);
}

/** Does what the browser went to the provider for. `member` is who it is logged in as now. */
export async function arrive(
  person: Person,
  { linkingLoginId, again, invitation }: Purpose,
  member: Member | null,
): Promise<Arrival> {
  if (linkingLoginId) {
    if (member?.loginId !== linkingLoginId) throw loginRequired();
    await link(member, person);
    return { kind: 'linked' };
  }
  if (again && member && !member.helper) {
    await prove(member, person);
    return { kind: 'proved' };
  }

  const login = await inTransaction(async (session) => {
    const owner = await lockOwner(person, session);
    return owner && { userId: owner._id, loginKey: await logInAs(owner, person, session) };
  });
  if (login) {
    const replaced = member?.helper ?? member;
    if (replaced?._id === login.userId) await endLogin(replaced.loginId);
    return { kind: 'loggedIn', loginKey: login.loginKey };
  }
  await requireFreeAddress(person.email);
  await requireAdmissible(person.isEmailVerified ? person.email : undefined, invitation);
  return { kind: 'newcomer', newcomer: { person, invitation } };
}
