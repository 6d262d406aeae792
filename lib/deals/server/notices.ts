import type { ClientSession } from 'mongoose';
import { markSeen } from '@/lib/notifications/server/commands';
import { notify, subjectOf, type Happening } from '@/lib/notifications/server/notify';
import type { Catalogue } from '@/lib/shared/messages';
import { paths } from '@/lib/shared/paths';
import { memberIn, otherRole, type DealRecord, type Entry, type Role } from '../rules/record';
import type { Reminder } from '../rules/timetable';
import { memberIdsIn, type Change } from './store';

type Key = keyof Catalogue['deals']['notifications'];

/** No sentence holds the address, or a clock time: the reader's zone is not known here. */
function about(deal: DealRecord, key: Key): Happening {
  const [first, ...more] = deal.adverts;
  return {
    kind: 'deal',
    sentence: {
      key: `deals.notifications.${key}`,
      values: { name: first?.name ?? '', more: more.length },
      prices: { price: deal.priceCents },
    },
    path: paths.deal(deal._id),
    dealId: deal._id,
    advertId: first?._id,
  };
}

function keyOf({ reason, priceCents }: DealRecord, { step, state }: Entry): Key {
  if (step === 'lose' || reason) return reason ?? 'expire';
  if (step === 'open' && priceCents === 0) return 'ask';
  if (step === 'hand-over') return 'complete';
  return step === 'accept' && state === 'waiting' ? 'queue' : step;
}

/** Tells each deal's members of its latest step, unless it was their own doing. */
export async function announce(
  changes: Change[],
  actorId: string | undefined,
  session: ClientSession,
): Promise<void> {
  for (const { before, after } of changes) {
    const entry = after.history.at(-1);
    if (!entry || before?.version === after.version) continue;
    const told = memberIdsIn(after).filter((id) => entry.step !== 'lose' || id !== actorId);
    const by = (entry.by && memberIn(after, entry.by)) ?? undefined;
    await notify(told, { ...about(after, keyOf(after, entry)), actorId: by }, session);
    // Whoever takes a step knows how the deal stood.
    if (before && by && by === actorId)
      await markSeen(by, { subject: subjectOf({ dealId: after._id }), kind: 'deal' }, session);
  }
}

export async function remind(
  deal: DealRecord,
  reminder: Reminder,
  session: ClientSession,
): Promise<void> {
  const told = memberIdsIn(deal).filter((id) => reminder !== 'hold-ending' || id === deal.ownerId);
  await notify(told, about(deal, reminder), session);
}

/** Says that a review was written, and nothing of what it says. */
export async function announceReview(
  deal: DealRecord,
  reviewed: Role,
  session: ClientSession,
): Promise<void> {
  const key = deal.reviewedBy.includes(reviewed) ? 'reviewShown' : 'reviewWritten';
  const actorId = memberIn(deal, otherRole(reviewed)) ?? undefined;
  await notify(memberIdsIn(deal), { ...about(deal, key), kind: 'review', actorId }, session);
}
