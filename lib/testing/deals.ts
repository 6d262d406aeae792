import type { Deal } from '@/lib/deals/schema';
import { confirmEmail } from '@/lib/users/server/accounts';
import { visitor, type Answer } from './api';
import { createMember, type TestMember } from './factories';

export const HOUR = 60 * 60_000;
export const DAY = 24 * HOUR;
export const fromNow = (milliseconds: number) => new Date(Date.now() + milliseconds).toISOString();

type Id = { _id: string };

function dealIn({ status, body }: Answer): Deal {
  if (status >= 300) throw new Error(`A deal's call answered ${status}: ${body.message}`);
  return body.deal;
}

export async function createConfirmed(username: string) {
  const member = await createMember(username);
  await confirmEmail(member._id, member.email);
  return member;
}

export function tryOffer(member: TestMember, adverts: Id | Id[], fields = {}) {
  const advertIds = [adverts].flat().map(({ _id }) => _id);
  return member.api.post('/api/deals', { advertIds, price: 100, ...fields });
}

export const offer = async (...all: Parameters<typeof tryOffer>) => dealIn(await tryOffer(...all));

export const dealOf = async (member: TestMember, { _id }: Id) =>
  dealIn(await member.api.get(`/api/deals/${_id}`));

/** Sends the deal's present version, unless `fields` has another. */
export async function tryStep(member: TestMember, deal: Id, name: string, fields = {}) {
  const { version } = await dealOf(member, deal);
  return member.api.post(`/api/deals/${deal._id}/steps`, { step: name, version, ...fields });
}

export const step = async (...all: Parameters<typeof tryStep>) => dealIn(await tryStep(...all));

/** An offer that the owner has accepted. */
export async function accepted(owner: TestMember, guest: TestMember, adverts: Id | Id[]) {
  return step(owner, await offer(guest, adverts), 'accept');
}

export async function fixPickup(proposer: TestMember, other: TestMember, deal: Id, time: string) {
  await step(proposer, deal, 'propose-times', { times: [time] });
  return step(other, deal, 'fix-time', { time });
}

export async function flagsOf({ _id }: Id) {
  const { reserved, sold } = (await visitor.get(`/api/adverts/${_id}`)).body.results;
  return { reserved, sold };
}

export function toggle(owner: TestMember, { _id }: Id, flag: string, value?: boolean) {
  return owner.api.patch(`/api/adverts/${_id}/toggle-${flag}`, { [flag]: value });
}

/** The owner's answer to "for whom?". */
export function choose(owner: TestMember, { _id }: Id, choice: object) {
  return owner.api.post(`/api/deals/advert/${_id}/choice`, choice);
}

/** What a member's notifications say, newest first. */
export async function toldTo({ api }: TestMember): Promise<string[]> {
  const { results } = (await api.get('/api/notifications')).body;
  return results.map(({ text }: { text: string }) => text);
}
