export const STATUSES = ['available', 'reserved', 'sold', 'paused'] as const;
export type Status = (typeof STATUSES)[number];

/** The one status to show, since several flags may be set. */
export function statusOf(flags: { sold: boolean; reserved: boolean; paused?: boolean }): Status {
  if (flags.sold) return 'sold';
  if (flags.paused) return 'paused';
  return flags.reserved ? 'reserved' : 'available';
}
