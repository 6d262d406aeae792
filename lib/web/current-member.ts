import { headers } from 'next/headers';
import { cache } from 'react';
import { asMember, holderOf, type Member } from '@/lib/auth/server/logins';

const currentHolder = cache(async () => holderOf(Object.fromEntries(await headers())));

/** Who is reading the page. Looked up once a request, however many components ask. */
export async function currentMember(): Promise<Member | null> {
  return asMember(await currentHolder());
}

/** The reader, if they are logged in but have yet to confirm their address, and so are no member. */
export async function currentUnconfirmed(): Promise<Member | null> {
  const holder = await currentHolder();
  return holder?.mustConfirm ? holder : null;
}

/** For leaving out the controls whose calls a helper's login does not open. */
export async function isHelper(): Promise<boolean> {
  return !!(await currentMember())?.helper;
}
