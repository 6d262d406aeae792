import { inTransaction } from '@/lib/platform/database';
import { Refusal } from '@/lib/shared/errors';
import { lockUser } from '@/lib/users/server/accounts';
import type { DealSet } from '../rules/deal-set';
import { advertIdsIn, type DealRecord, type Role } from '../rules/record';
import { isRepeat, takeStep } from '../rules/steps';
import { reachesOthers } from '../rules/table';
import type { Deal, StepInput } from '../schema';
import { dealSetOf, changeDeals, inOwnersTurn } from './change-deals';
import { keepChatOf } from './chats';
import { deals } from './model';
import { announce } from './notices';
import { present } from './present';
import { dealNotFound, isDue, joinDeals, requireSeat, seatIn, theirs, type Joined } from './read';
import { storeDeals } from './store';

/** The deal after the step. A repeated step changes nothing. */
function apply(dealSet: DealSet, deal: DealRecord, role: Role, input: StepInput): DealRecord {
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
    const seat = seatIn(await joinDeals(theirs(memberId, dealId), session), memberId);
    if (isDue(seat)) return undefined;
    const dealSet = dealSetOf([seat.deal]);
    const change = { before: seat.deal, after: apply(dealSet, seat.deal, seat.role, input) };
    if (change.after === change.before) return seat;
    await storeDeals([change], dealSet.now, session);
    await announce([change], memberId, session);
    await keepChatOf(change.after, session);
    return { ...seat, deal: change.after };
  });
  if (taken) return taken;
  await requireSeat(memberId, dealId);
  return stepAlone(memberId, dealId, input);
}

async function stepAmongOthers(
  memberId: string,
  dealId: string,
  input: StepInput,
): Promise<Joined<DealRecord>> {
  const seat = await requireSeat(memberId, dealId);
  const { ownerId } = seat.deal;
  const scope = { advertIds: advertIdsIn(seat.deal), actorId: memberId };
  const deal = await inOwnersTurn(ownerId, async (session) => {
    if (ownerId) await lockUser(ownerId, session);
    const work = async (dealSet: DealSet): Promise<DealRecord> => {
      // A deal set holds no ended deal, and a repeat may be about one.
      const before =
        dealSet.deals.get(dealId) ?? (await deals().findOne({ _id: dealId }, { session }));
      if (!before) throw dealNotFound();
      const after = apply(dealSet, before, seat.role, input);
      if (after !== before) await keepChatOf(after, session);
      return after;
    };
    return changeDeals(scope, work, session);
  });
  return { ...seat, deal };
}

export async function stepDeal(memberId: string, dealId: string, input: StepInput): Promise<Deal> {
  const step = reachesOthers(input.step) ? stepAmongOthers : stepAlone;
  return present(await step(memberId, dealId, input), memberId);
}
