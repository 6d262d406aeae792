import { listSearches } from '@/lib/alerts/server/searches';
import { findTownOrProvince } from '@/lib/places/server/places';
import { absoluteUrl } from '@/lib/platform/settings';
import { fromCents } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { findUsers, type Account } from '@/lib/users/server/queries';
import { levelOf } from '../level';
import type { Item, Plan } from '../schema';
import { deliveryCentsOf, handoversOf, offersFor } from './buying';
import { sellersClosedTo } from './candidates';
import type { StoredPlan } from './model';
import { matchNeeds } from './needs';
import { searchFor } from './searches';
import { standingsOf, sumOf, withoutDeals, type Standing } from './standing';
import { inSuccession } from './succession';

export const linkOf = (token: string): string => absoluteUrl(paths.sharedPlan(token));

/** A change of budget does not make it another search. */
function apartFromPrice(query: string): string {
  const filters = new URLSearchParams(query);
  filters.delete('priceMax');
  return filters.toString();
}

/** Under their authors' present names. What a suspended member wrote is hidden, as their adverts are. */
function signed<Entry extends { userId: string }>(
  entries: Entry[],
  people: Map<string, Account>,
): (Omit<Entry, 'userId'> & { username: string })[] {
  return entries.flatMap(({ userId, ...entry }) => {
    const author = people.get(userId);
    return author && !author.suspended ? { username: author.username, ...entry } : [];
  });
}

function toItem(
  { item, advert, state, quantity, priceCents, obstacle, settled, offered }: Standing,
  people: Map<string, Account>,
  readerId?: string,
): Omit<Item, 'need'> {
  const notes = signed(item.notes, people);
  const [at = null, ...moreAt] = item.places.slice(0, quantity);
  const deals = settled.length > 0 ? settled : offered;
  const own = deals.findLast(({ buyerId }) => buyerId === readerId);
  const buyer = people.get((own ?? deals.at(-1))?.buyerId ?? '');
  const { name, widthCm, depthCm, heightCm } = item;
  const outlivesAdvert = !advert && settled.length > 0;
  return {
    advertId: item.advertId,
    advert: advert ?? { name },
    ...{ state, obstacle, quantity, price: fromCents(priceCents), priceCents },
    ...{ note: notes.at(-1)?.text ?? null, notes, votes: signed(item.votes, people), at, moreAt },
    level: advert && levelOf(advert),
    ...(outlivesAdvert && {
      measures: { widthCm, depthCm, heightCm },
      level: levelOf({ name, tags: [] }),
    }),
    ...(buyer && { deal: { _id: own?.dealId ?? null, buyer: buyer.username } }),
  };
}

/** A plan as one of its members sees it or, with no `readerId`, as anyone with its link does. */
export async function toPlan(plan: StoredPlan, readerId?: string): Promise<Plan> {
  const { _id, name, budgetCents, memberIds, near, token } = plan;
  const [all, closed, saved] = await Promise.all([
    standingsOf(plan),
    sellersClosedTo(readerId),
    readerId && plan.needs.length > 0 ? listSearches(readerId) : [],
  ]);
  const standings = readerId ? all : all.map(withoutDeals);
  const sellerIds = standings.flatMap(({ settled }) =>
    settled.flatMap((one) => one.sellerId ?? []),
  );
  const accounts = await findUsers([...memberIds, ...sellerIds]);
  const people = new Map(accounts.map((account) => [account._id, account]));
  const nameOf = (userId: string | null): string => people.get(userId ?? '')?.username ?? '';
  const members = inSuccession(memberIds, accounts)
    .filter((id) => people.has(id))
    .map((id) => ({ username: nameOf(id) }));
  const { needOf, missing } = matchNeeds(plan.needs, standings);
  const totalCents = sumOf(standings, ({ priceCents }) => priceCents);
  const deliveryPriceCents = deliveryCentsOf(standings, plan);

  return {
    _id,
    name,
    budget: budgetCents === undefined ? null : fromCents(budgetCents),
    budgetCents: budgetCents ?? null,
    total: fromCents(totalCents),
    totalCents,
    deliveryPrice: fromCents(deliveryPriceCents),
    deliveryPriceCents,
    room: plan.room ?? null,
    near: near ?? null,
    nearName: (near && findTownOrProvince(near)?.name) ?? null,
    radiusKm: plan.radiusKm ?? null,
    delivered: !!plan.delivered,
    fitsIn: plan.fitsIn ?? null,
    owner: members[0]?.username ?? '',
    members,
    url: token && readerId === memberIds[0] ? linkOf(token) : null,
    needs: plan.needs.map((need, at) => {
      const search = searchFor(need, plan, budgetCents);
      const searchSaved = saved.some(
        ({ query }) => apartFromPrice(query) === apartFromPrice(search),
      );
      return { ...need, missing: missing[at] ?? 0, search, searchSaved };
    }),
    items: standings.map((standing) => ({
      ...toItem(standing, people, readerId),
      need: needOf.get(standing.item.advertId) ?? null,
    })),
    offers: readerId ? offersFor(standings, plan, closed) : [],
    handovers: handoversOf(standings, readerId, nameOf),
    updatedAt: plan.updatedAt.toISOString(),
  };
}
