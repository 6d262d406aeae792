import * as z from 'zod';
import { messageAnswer } from '@/lib/shared/answers';
import type { Call } from '@/lib/shared/calls';
import { objectId } from '@/lib/shared/fields';
import { invitation, invitationCode, invitationInput } from '../schema';

const invitations = { path: '/api/console/invitations', access: 'operator' } as const;

export const listInvitationsCall = {
  ...invitations,
  method: 'GET',
  summary: 'List the invitations that still admit someone',
  answer: z.object({ results: z.array(invitation) }),
} satisfies Call;

export const makeInvitationCall = {
  ...invitations,
  method: 'POST',
  summary: 'Make an invitation as "rastro invite" does. Its link is answered only this once',
  body: invitationInput,
  status: 201,
  answer: invitation.extend({ url: z.url() }),
} satisfies Call;

export const withdrawInvitationCall = {
  method: 'DELETE',
  path: '/api/console/invitations/{id}',
  summary: 'Withdraw an invitation. Those who joined by it stay',
  access: 'operator',
  params: z.object({ id: objectId }),
  answer: messageAnswer,
} satisfies Call;

export const acceptInvitationCall = {
  method: 'POST',
  path: '/api/users/me/invitation',
  summary: 'Finish joining with an invitation, in place of confirming your address',
  access: 'member',
  unconfirmed: true,
  body: z.object({ invitation: invitationCode }),
  answer: messageAnswer,
} satisfies Call;
