import { currentActing } from '@/lib/auth/server/acting';
import { inTransaction } from '@/lib/platform/database';
import { Refusal } from '@/lib/shared/errors';
import { lockUser } from '@/lib/users/server/accounts';
import type { DealSet } from '../rules/deal-set';
import { requireOneSide } from '../rules/own-side';
import { advertIdsIn, type DealRecord, type Role } from '../rules/record';
import { isRepeat, takeStep, type Move } from '../rules/steps';
import { reachesOthers } from '../rules/table';
import type { Deal, StepInput } from '../schema';
import { requireShopOpen } from './at-shop';
import { dealSetOf, changeDeals, inOwnerTransaction } from './change-deals';
import { keepChatOf } from './chats';
import { usualDeliveryCents } from './delivery';
import { deals } from './model';
import { announce } from './notices';
import { present } from './present';
import {
  dealNotFound,
  isDue,
  joinDeals,
  requireMembership,
  membershipIn,
  theirs,
  type Joined,
} from './read';
import { storeDeals } from './store';

/** The deal after the step. A repeated step changes nothing. */
function apply(
  dealSet: DealSet,
  deal: DealRecord,
  role: Role,
  input: Move & { version: number },
): DealRecord {
  requireOneSide(deal, currentActing());
  if (isRepeat(deal, role, input)) return deal;
  if (input.version !== deal.version)
    throw new Refusal('CONFLICT', 'deals.errors.changedMeanwhile');
  takeStep(dealSet, deal, role, input);
  return dealSet.deals.get(deal._id) ?? deal;
}

/** Whatever else could end the deal meanwhile writes it too, so this needs no lock. */
async function stepAlone(
  memberId: string,
  dealId: string,
  input: StepInput,
): Promise<Joined<DealRecord>> {
  const taken = await inTransaction(async (session) => {
    const membership = membershipIn(await joinDeals(theirs(memberId, dealId), session), memberId);
    if (isDue(membership)) return undefined;
    const usual = input.step === 'counter' && {
      usualDeliveryCents: await usualDeliveryCents(membership.deal, input),
    };
    const dealSet = dealSetOf([membership.deal]);
    const change = {
      before: membership.deal,
      after: apply(dealSet, membership.deal, membership.role, { ...input, ...usual }),
    };
    if (change.after === change.before) return membership;
    if (input.step === 'propose-times') requireShopOpen(membership, membership.role, input.times);
    await storeDeals([change], dealSet.now, session);
    await announce([change], memberId, session);
    await keepChatOf(change.after, session);
    return { ...membership, deal: change.after };
  });
  if (taken) return taken;
  await requireMembership(memberId, dealId);
  return stepAlone(memberId, dealId, input);
}

async function stepAmongOthers(
  memberId: string,
  dealId: string,
  input: StepInput,
): Promise<Joined<DealRecord>> {
  const membership = await requireMembership(memberId, dealId);
  const { ownerId } = membership.deal;
  const scope = { advertIds: advertIdsIn(membership.deal), actorId: memberId };
  const deal = await inOwnerTransaction(ownerId, async (session) => {
    if (ownerId) await lockUser(ownerId, session);
    const work = async (dealSet: DealSet): Promise<DealRecord> => {
      // A deal set holds no ended deal, and a repeat may be about one.
      const before =
        dealSet.deals.get(dealId) ?? (await deals().findOne({ _id: dealId }, { session }));
      if (!before) throw dealNotFound();
      const after = apply(dealSet, before, membership.role, input);
      if (after !== before) await keepChatOf(after, session);
      return after;
    };
    return changeDeals(scope, work, session);
  });
  return { ...membership, deal };
}

export async function stepDeal(memberId: string, dealId: string, input: StepInput): Promise<Deal> {
  const step = reachesOthers(input.step) ? stepAmongOthers : stepAlone;
  return present(await step(memberId, dealId, input), memberId);
}
