import type { Advert } from '@/lib/adverts/schema';
import { noteView, storeViews } from '@/lib/desk/server/views';
import { changeUser } from '@/lib/users/server/accounts';

const SALE_DAYS = 21;

/** A member who is moving out, a dealer, and some views for each advert. */
export async function stockDesk(
  adverts: Advert[],
  members: Record<'mover' | 'dealer', string>,
): Promise<void> {
  const endsAt = new Date(Date.now() + SALE_DAYS * 24 * 60 * 60_000);
  await changeUser(members.mover, { sale: { title: 'Me mudo: todo tiene que salir', endsAt } });
  await changeUser(members.dealer, { trader: true });
  for (const [age, { _id }] of adverts.entries()) {
    for (let view = 0; view < 3 + ((age * 7) % 40); view++) noteView(_id);
  }
  await storeViews();
}
