import { announceAdverts } from '@/lib/alerts/server/announce';
import { announceToFavorites } from '@/lib/favorites/server/news';
import type { Notification } from '@/lib/notifications/schema';
import { drain } from './alerts';
import type { TestMember } from './factories';

/** What a member's bell lists once two processes have read the queue of adverts. */
export async function notificationsOf({ api }: TestMember): Promise<Notification[]> {
  for (const step of [announceAdverts, announceToFavorites])
    await Promise.all([drain(step), drain(step)]);
  return (await api.get('/api/notifications?limit=100')).body.results;
}

export async function toldTo(member: TestMember): Promise<string[]> {
  return (await notificationsOf(member)).map(({ text }) => text);
}
