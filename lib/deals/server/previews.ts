import { ownersOf } from '@/lib/adverts/server/own';
import { translate } from '@/lib/platform/translate';
import { invalidField } from '@/lib/shared/errors';
import type { Locale } from '@/lib/shared/locales';
import { formatMoney } from '@/lib/shared/money';
import { requireUserByName, usernamesOf } from '@/lib/users/server/queries';
import type { ActionInput, Preview } from '../consequences';
import { MAX_OPEN_DEALS } from '../limits';
import {
  handoverOf,
  memberIn,
  otherRole,
  roleOf,
  totalCentsOf,
  type DealRecord,
  type Role,
} from '../rules/record';
import { pieceLabelOf } from '../wording';
import { consequencesOf, type Action, type Consequence } from './consequences';
import { memberIdsIn } from './store';

/** An offer's price is left out, since only one of the two has put their word to it. */
function standingOf(deal: DealRecord, locale: Locale): string {
  const [{ state, pickupAt }, priceCents] = [deal, totalCentsOf(deal)];
  const hasPrice = state !== 'offered' && priceCents > 0;
  const price = hasPrice ? formatMoney(priceCents, locale) : 'none';
  const values = { state, price, pickup: pickupAt ? handoverOf(deal) : 'no' };
  return translate(locale, 'deals.consequences.standing', values);
}

function summaryOf(all: Consequence[], told: Told, locale: Locale): string | null {
  if (all.length === 0) return null;
  const completed = all.filter(({ outcome }) => outcome === 'completed').length;
  const values = { completed, ended: all.length - completed, count: MAX_OPEN_DEALS };
  const cut = all.length > MAX_OPEN_DEALS ? (['firstOnly'] as const) : [];
  return (['summary', told, ...cut] as const)
    .map((key) => translate(locale, `deals.consequences.${key}`, values))
    .join(' ');
}

type Told = 'told' | 'bothTold' | 'toldNoReason';
const TOLD: Partial<Record<Action['action'], Told>> = { block: 'toldNoReason', remove: 'bothTold' };

/** An action's consequences in words, for one of the deals' members or else for the operator. */
export async function previewOf(
  action: Action,
  locale: Locale,
  readerId?: string,
): Promise<Preview> {
  const all = await consequencesOf(action);
  const listed = all.slice(0, MAX_OPEN_DEALS);
  const names = await usernamesOf(listed.flatMap(({ deal }) => memberIdsIn(deal)));
  const results = listed.map(({ deal, outcome }) => {
    const nameOf = (role: Role): string => names.get(memberIn(deal, role) ?? '') ?? '';
    const sellerRole = deal.type === 'sell' ? 'owner' : 'guest';
    const parties = { seller: nameOf(sellerRole), buyer: nameOf(otherRole(sellerRole)) };
    const reader = readerId ? roleOf(deal, readerId) : undefined;
    const text = translate(locale, `deals.consequences.${reader ? 'yours' : 'theirs'}`, {
      ...parties,
      outcome,
      other: reader ? nameOf(otherRole(reader)) : '',
      name: deal.adverts.map(pieceLabelOf)[0] ?? '',
      more: deal.adverts.length - 1,
      standing: standingOf(deal, locale),
    });
    return { dealId: deal._id, state: deal.state, outcome, ...parties, text };
  });
  const summary = summaryOf(all, TOLD[action.action] ?? 'told', locale);
  return { count: all.length, summary, results };
}

async function otherIdOf(memberId: string, username: string): Promise<string> {
  const other = await requireUserByName(username);
  if (other._id === memberId) throw invalidField('with', 'deals.errors.otherMember');
  return other._id;
}

/** A member can do nothing to an advert that is gone or another's, so it has no consequences. */
export async function actionOf(memberId: string, input: ActionInput): Promise<Action> {
  const { action, advertIds } = input;
  if (action === 'delete-account') return { action, userId: memberId };
  const otherId = input.with && (await otherIdOf(memberId, input.with));
  if (action === 'block') return { action, userId: memberId, otherId };
  const owners = await ownersOf(advertIds);
  const own = advertIds.filter((id) => owners.get(id) === memberId);
  return { action, advertIds: own, guestId: otherId, quantity: input.quantity };
}
