import type { Advert } from '@/lib/adverts/schema';
import { dealInput, stepInput } from '@/lib/deals/schema';
import { backdateOffer } from '@/lib/deals/server/backdate';
import { openDeal } from '@/lib/deals/server/open';
import { requireDeal } from '@/lib/deals/server/queries';
import { reviewDeal } from '@/lib/deals/server/reviews';
import { stepDeal } from '@/lib/deals/server/steps';
import { DAY_MS } from '@/lib/shared/durations';
import { confirmEmail } from '@/lib/users/server/accounts';
import { addDays, dayOf, momentAt } from '@/lib/shared/dates';
import { stories, type Story } from './deal-stories';

const ADDRESS = 'Calle de la Ribera de Curtidores 12, 2.º B, Madrid';

/** The three that follow a fixed pickup, or else tomorrow. */
function evenings(pickupAt: string | null): string[] {
  const from = pickupAt ? Date.parse(pickupAt) : Date.now() + DAY_MS;
  return [1, 2, 3].map((ahead) => momentAt(addDays(dayOf(from), ahead), 18 * 60).toISOString());
}

/** Resumes the story if an earlier run was interrupted. */
async function play(story: Story, pieces: Advert[], buyerId: string): Promise<void> {
  const ids = { buyer: buyerId, seller: pieces[0]?.ownerId ?? '' };
  const input = dealInput.parse({ advertIds: pieces.map(({ _id }) => _id), price: story.price });
  let deal = await openDeal(buyerId, input, story.pieces.join());
  if (story.isForgotten) await backdateOffer(deal._id, new Date(Date.now() - 3 * DAY_MS));

  for (const [side, step, price] of story.steps?.slice(deal.version - 1) ?? []) {
    const fields = { price, times: evenings(deal.pickupAt), time: deal.times[0], address: ADDRESS };
    const taken = stepInput.parse({ step, version: deal.version, ...fields });
    deal = await stepDeal(ids[side], deal._id, taken);
  }
  for (const side of ['buyer', 'seller'] as const) {
    const [stars, text] = story.reviews?.[side] ?? [];
    const { due } = await requireDeal(ids[side], deal._id);
    if (stars && due === 'review') await reviewDeal(ids[side], deal._id, { stars, text });
  }
}

/** Deals in every state, and reviews. */
export async function stockDeals(
  adverts: Advert[],
  members: Record<Story['buyer'], { _id: string; email: string }>,
): Promise<void> {
  for (const { _id, email } of Object.values(members)) await confirmEmail(_id, email);
  for (const story of stories) {
    const pieces = adverts.filter(({ name }) => story.pieces.includes(name));
    await play(story, pieces, members[story.buyer]._id);
  }
}
