import { announceAdverts } from '@/lib/alerts/server/announce';
import { announceToFavorites } from '@/lib/favorites/server/news';
import type { Notification } from '@/lib/notifications/schema';
import type { TestMember } from './factories';
import { runTasks } from './tasks';

/** What a member's bell lists once two processes have read the queue of adverts. */
export async function notificationsOf({ api }: TestMember): Promise<Notification[]> {
  await runTasks(announceAdverts, announceToFavorites);
  return (await api.get('/api/notifications?limit=100')).body.results;
}

export async function toldTo(member: TestMember): Promise<string[]> {
  return (await notificationsOf(member)).map(({ text }) => text);
}
