import type { Advert } from '@/lib/adverts/schema';
import { queueDeliveryChange } from '@/lib/adverts/server/delivery';
import { searchPlaces } from '@/lib/places/server/places';
import { itemChanges, planInput } from '@/lib/plans/schema';
import { createPlan } from '@/lib/plans/server/commands';
import { putItem } from '@/lib/plans/server/items';
import { joinPlan, sharePlan } from '@/lib/plans/server/members';
import { inTransaction } from '@/lib/platform/database';
import { userChanges } from '@/lib/users/schema';
import { changeUser } from '@/lib/users/server/accounts';

type Account = 'oliver' | 'marta';

const NEEDS = ['sofa', 'armchair', 'coffee table', 'floor lamp', 'rug', 'TV stand'];

/** By advert, what each member does. The armchair is in a deal of Oliver's, and the table gets sold. */
const EDITS: Record<string, Partial<Record<Account, object>>> = {
  'Sofá de terciopelo verde, dos plazas': {
    oliver: { vote: 'yes', at: { x: 190, y: 50 }, note: 'The legs come off, so it fits the lift.' },
    marta: { vote: 'yes' },
  },
  'Butaca de terciopelo rosa': {
    oliver: { vote: 'yes', at: { x: 340, y: 170, turned: true } },
    marta: { vote: 'yes', note: '¡Me encanta!' },
  },
  'Mesa de centro de teca': { oliver: { at: { x: 190, y: 170 } }, marta: { vote: 'yes' } },
  'Lámpara de pie de trípode, pantalla mostaza': { marta: { vote: 'yes', at: { x: 60, y: 40 } } },
  'Alfombra kilim azul': {
    oliver: { vote: 'yes', at: { x: 190, y: 180, turned: true } },
    marta: { vote: 'no', note: '¿Azul, con el sofá verde?' },
  },
};

async function offerDelivery(sellerId: string): Promise<void> {
  const changes = userChanges.parse({ delivery: { radiusKm: 20, price: 25 } });
  await inTransaction(async (session) => {
    await changeUser(sellerId, changes, session);
    await queueDeliveryChange(sellerId, session);
  });
}

/** A living room that two accounts are deciding on, and a seller who can deliver a whole one. */
export async function stockPlan(
  adverts: Advert[],
  members: Record<Account | 'hugo', { _id: string }>,
): Promise<void> {
  await offerDelivery(members.hugo._id);
  const ownerId = members.oliver._id;
  const input = planInput.parse({
    ...{ name: 'Our living room', budget: 750, near: searchPlaces('Madrid')[0]?.id },
    ...{ needs: NEEDS.map((q) => ({ q })), room: { widthCm: 400, depthCm: 320 } },
  });
  const { _id: id } = await createPlan(ownerId, input, 'demo');
  const link = await sharePlan(ownerId, id);
  await joinPlan(members.marta._id, link.slice(link.lastIndexOf('/') + 1));
  for (const [name, edits] of Object.entries(EDITS)) {
    const advertId = adverts.find((one) => one.name === name)?._id;
    if (!advertId) throw new Error(`The demo has no advert named ${name}.`);
    for (const [account, edit] of Object.entries(edits))
      await putItem(members[account as Account]._id, { id, advertId }, itemChanges.parse(edit));
  }
}
