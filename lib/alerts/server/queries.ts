import type { ClientSession } from 'mongoose';
import { openAmong } from '@/lib/adverts/server/open-adverts';
import {
  pageOfAdverts,
  type SearchResults,
  type ShortListQuery,
} from '@/lib/adverts/server/queries';
import { blockedBy } from '@/lib/safety/server/blocks';
import { Alerts } from './model';

const NEWEST_SHOWN = 1000;

export interface AlertList extends SearchResults {
  unseen: number;
  /** Which of the adverts on this page are among the unseen. */
  unseenIds: string[];
}

/** A member's newest alerts, without those whose advert they could no longer act on. */
export async function liveAlerts(
  userId: string,
  filter: { unseen?: true; mailDueAt?: { $lte: Date } } = {},
  session?: ClientSession,
): Promise<{ advertId: string; unseen: boolean }[]> {
  const alerts = await Alerts.find({ userId, ...filter }, null, { session })
    .sort({ createdAt: -1, advertId: -1 })
    .limit(NEWEST_SHOWN)
    .lean();
  if (alerts.length === 0) return [];
  const [open, blocked] = await Promise.all([
    openAmong(alerts.map(({ advertId }) => advertId.toString())),
    blockedBy(userId),
  ]);
  return alerts
    .filter(({ advertOwnerId }) => !blocked.has(advertOwnerId.toString()))
    .map(({ advertId, unseen }) => ({ advertId: advertId.toString(), unseen: !!unseen }))
    .filter(({ advertId }) => open.has(advertId));
}

export async function countUnseen(userId: string): Promise<number> {
  return (await liveAlerts(userId, { unseen: true })).length;
}

export async function listAlerts(userId: string, paging: ShortListQuery): Promise<AlertList> {
  const alerts = await liveAlerts(userId);
  const page = await pageOfAdverts(
    alerts.map(({ advertId }) => advertId),
    paging,
  );
  const unseen = new Set(alerts.filter((alert) => alert.unseen).map(({ advertId }) => advertId));
  const unseenIds = page.results.map(({ _id }) => _id).filter((id) => unseen.has(id));
  return { ...page, unseen: unseen.size, unseenIds };
}
