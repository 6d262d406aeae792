export const STATUSES = ['available', 'reserved', 'sold', 'paused'] as const;
export type Status = (typeof STATUSES)[number];

/** The one word for an advert, whose flags may overlap. */
export function statusOf(flags: { sold: boolean; reserved: boolean; paused?: boolean }): Status {
  if (flags.sold) return 'sold';
  if (flags.paused) return 'paused';
  return flags.reserved ? 'reserved' : 'available';
}
