import type { ReactNode } from 'react';
import type { Member } from '@/lib/auth/server/logins';
import { currentMember } from '@/lib/web/current-member';
import type { PageProps } from '@/lib/web/page-query';
import { RestrictedAccess } from './restricted-access';

/** A page for members. A visitor gets the Restricted Access dialog in its place. */
export function memberPage<Param extends string = never>(
  render: (member: Member, props: PageProps<Param>) => Promise<ReactNode>,
): (props: PageProps<Param>) => Promise<ReactNode> {
  return async function MemberPage(props) {
    const member = await currentMember();
    return member ? render(member, props) : <RestrictedAccess />;
  };
}
