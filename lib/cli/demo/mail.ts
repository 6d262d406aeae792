import { alertsFeature } from '@/lib/alerts/server/feature';
import { favoritesFeature } from '@/lib/favorites/server/feature';
import { notificationsFeature } from '@/lib/notifications/server/feature';
import { mailFeature } from '@/lib/platform/mail/feature';

/** Sends what the stocking gave rise to now. Later, its log would bury the demo's address. */
export async function sendDemoMail(): Promise<void> {
  const { signal } = new AbortController();
  for (const { jobs = [] } of [favoritesFeature, alertsFeature, notificationsFeature, mailFeature])
    for (const job of jobs) await job.run(signal);
}
