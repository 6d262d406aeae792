import { headers } from 'next/headers';
import { cache } from 'react';
import type { Member } from '@/lib/auth/server/logins';
import type { PageSubject } from '@/lib/platform/signals/outdate-pages';
import { copiesInProgress, type ReaderTest, type SharedCopy } from '@/lib/platform/shared-copies';
import { OWN_HEADERS } from '@/lib/shared/headers';
import { currentMember } from './current-member';

// A public page is rendered once for all visitors and once for all members. Neither render is told
// who asked, so `currentMember` is null in both, and the page uses these instead.

const sharedCopy = cache(async (): Promise<SharedCopy | undefined> =>
  copiesInProgress.get((await headers()).get(OWN_HEADERS.nonce) ?? ''),
);

/** Keeps the page fresh as to `subjects`. Whatever else it shows may be a minute old. */
export async function dependsOn(...subjects: PageSubject[]): Promise<void> {
  const copy = await sharedCopy();
  for (const subject of subjects) copy?.subjects.add(subject);
}

export async function isMember(): Promise<boolean> {
  return (await sharedCopy())?.forMembers ?? !!(await currentMember());
}

/**
 * The reader, if they pass `test`: for the few to whom the page looks different, such as an owner.
 * They get it rendered for them. The test runs at each member's request, so keep it cheap.
 */
export async function readerIf(test: ReaderTest): Promise<Member | null> {
  (await sharedCopy())?.exceptions.push(test);
  const member = await currentMember();
  return member && (await test(member._id)) ? member : null;
}
