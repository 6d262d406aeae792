import type { Advert } from '@/lib/adverts/schema';
import { noteView, storeViews } from '@/lib/desk/server/views';
import { DAY_MS } from '@/lib/shared/durations';
import { changeUser } from '@/lib/users/server/accounts';

const SALE_DAYS = 21;

/** A member who is moving out, and some views for each advert. */
export async function stockDesk(adverts: Advert[], moverId: string): Promise<void> {
  const endsAt = new Date(Date.now() + SALE_DAYS * DAY_MS);
  await changeUser(moverId, { sale: { title: 'Me mudo: todo tiene que salir', endsAt } });
  for (const [age, { _id }] of adverts.entries()) {
    for (let view = 0; view < 3 + ((age * 7) % 40); view++) noteView(_id);
  }
  await storeViews();
}
