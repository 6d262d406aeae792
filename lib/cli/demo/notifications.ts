import type { Advert } from '@/lib/adverts/schema';
import { editAdvert } from '@/lib/adverts/server/edit';
import { saveSearch } from '@/lib/alerts/server/searches';
import { addFavorite } from '@/lib/favorites/server/commands';
import { inTransaction } from '@/lib/platform/database';
import { toCents } from '@/lib/shared/money';
import { runDemoTasks } from './run-tasks';

type Account = 'lucia' | 'oliver';

const CUTS: { name: string; was: number; now: number; fan: Account }[] = [
  { name: 'Espejo sol dorado de los años 60', was: 110, now: 85, fan: 'oliver' },
  { name: 'Red wool kilim rug', was: 180, now: 140, fan: 'lucia' },
];

const SEARCHES: Record<Account, string> = {
  lucia: 'name=espejo&priceMax=100',
  oliver: 'name=rug&priceMax=150',
};

function reprice({ ownerId, _id }: Advert, euros: number): Promise<unknown> {
  return inTransaction((session) => editAdvert(ownerId, _id, { price: toCents(euros) }, session));
}

/** Two price cuts. Each is news of a favorite for one account, and an alert for the other. */
export async function stockNotifications(
  adverts: Advert[],
  members: Record<Account, { _id: string }>,
): Promise<void> {
  for (const [account, query] of Object.entries(SEARCHES))
    await saveSearch(members[account as Account]._id, query);
  for (const { name, was, now, fan } of CUTS) {
    const advert = adverts.find((one) => one.name === name);
    if (!advert) throw new Error(`The demo has no advert named ${name}.`);
    await reprice(advert, was);
    // Otherwise the cut would only undo this change.
    await runDemoTasks();
    await addFavorite(members[fan]._id, advert._id);
    await reprice(advert, now);
  }
}
