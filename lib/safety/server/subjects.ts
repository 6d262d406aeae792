import { findAdvert } from '@/lib/adverts/server/queries';
import { absoluteUrl } from '@/lib/platform/settings';
import { paths } from '@/lib/shared/paths';
import { findSeller } from '@/lib/users/server/queries';
import type { ReportSubject } from '../schema';
import type { Subject } from './stored';

/** Only what the public can see may be reported. */
export async function findSubject({ advertId, username }: ReportSubject): Promise<Subject | null> {
  if (advertId) {
    const found = await findAdvert(advertId);
    if (!found) return null;
    const { _id, name, description, owner, ownerId } = found;
    return { memberId: ownerId, username: owner, advert: { _id, name, description } };
  }
  const member = username ? await findSeller(username) : null;
  return member && { memberId: member._id, username: member.username };
}

/** What the subject's page is called. A review stands on the page of the member whom it is about. */
export function titleOf({ advert, review, username }: Subject): string {
  return advert?.name ?? review?.about ?? username;
}

export function pathOf({ advert, review, username }: Subject): string {
  return advert ? paths.advert(advert) : paths.seller(review?.about ?? username);
}

export function urlOf(subject: Subject): string {
  return absoluteUrl(pathOf(subject));
}
