import { domainToUnicode } from 'node:url';
import type { ClientSession } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import { policy } from '@/lib/platform/rules';
import { asciiDomain, splitAddress } from '@/lib/shared/addresses';
import { Refusal } from '@/lib/shared/errors';
import type { User } from '@/lib/users/schema';
import { createUser, waiveConfirmation, type NewUser } from '@/lib/users/server/accounts';
import type { Account } from '@/lib/users/server/queries';
import { isUsableInvitation, spendInvitation } from './invitations';

type Newcomer = Omit<NewUser, 'mustConfirm' | 'origin'> & { invitation?: string };

/** The domains that admit, as people write them. With none, only an invitation does. */
export function admittingDomains(): string[] {
  const { joining, domains } = policy();
  return joining === 'domains' ? domains.map((domain) => domainToUnicode(domain)) : [];
}

function isAtListedDomain(email: string): boolean {
  const { joining, domains } = policy();
  const own = `.${asciiDomain(splitAddress(email)[1])}`;
  return joining === 'domains' && domains.some((domain) => own.endsWith(`.${domain}`));
}

function notInvited(hasInvitation: boolean): Refusal {
  const domains = admittingDomains().join(', ');
  const who = domains ? 'domains' : 'invitation';
  const key = `joining.errors.${hasInvitation ? 'unusable' : 'notInvited'}` as const;
  return new Refusal('NOT_INVITED', key, { values: { who, domains } });
}

/**
 * Makes a newcomer's account if the rule on joining lets them in. An invitation is spent in the same
 * transaction, so a name that is taken costs none of its uses.
 */
export async function admit(
  { invitation, ...newcomer }: Newcomer,
  session: ClientSession,
): Promise<Account> {
  if (policy().joining === 'open') return createUser(newcomer, session);
  const isListed = isAtListedDomain(newcomer.email);
  if (isListed && newcomer.emailConfirmed) return createUser(newcomer, session);
  if (invitation && (await spendInvitation(invitation, session)))
    return createUser(newcomer, session);
  if (isListed) return createUser({ ...newcomer, mustConfirm: true }, session);
  throw notInvited(!!invitation);
}

/** Lets in a newcomer who has yet to confirm. A member spends none of its uses. */
export function admitByInvitation(userId: string, invitation: string): Promise<void> {
  return inTransaction(async (session) => {
    if (!(await waiveConfirmation(userId, session))) return;
    if (!(await spendInvitation(invitation, session)))
      throw new Refusal('NOT_INVITED', 'joining.errors.unusableLater');
  });
}

/** False where no address would do, so that there is no point in asking for one. */
export async function mayTryToJoin(invitation?: string): Promise<boolean> {
  if (policy().joining === 'open' || admittingDomains().length > 0) return true;
  return !!invitation && isUsableInvitation(invitation);
}

/** Refuses early whom `admit` would refuse. With no `email`, they have yet to give one. */
export async function requireAdmissible(
  email: string | undefined,
  invitation?: string,
  session?: ClientSession,
): Promise<void> {
  if (policy().joining === 'open') return;
  if (email ? isAtListedDomain(email) : admittingDomains().length > 0) return;
  if (!invitation || !(await isUsableInvitation(invitation, session)))
    throw notInvited(!!invitation);
}

/** Where only invitations admit, a member may have any address, but one who has yet to confirm may not. */
export function requireAdmittedAddress({ mustConfirm }: User, email: string): void {
  const domains = admittingDomains().join(', ');
  if (isAtListedDomain(email) || (!domains && !mustConfirm)) return;
  const key = `joining.errors.${domains ? 'newAddress' : 'confirmBeforeChange'}` as const;
  throw new Refusal('NOT_INVITED', key, { fields: [{ field: 'email', key }], values: { domains } });
}
