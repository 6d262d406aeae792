import * as z from 'zod';

/** What the header shows. A number that is 0 is left out. */
export const counts = z.object({
  unreadChats: z.array(z.string()),
  unseenAlerts: z.int().optional(),
  unseenNotifications: z.int().optional(),
  dealsDue: z.int().optional().meta({ description: 'Deals that wait for the caller' }),
});
export type Counts = z.output<typeof counts>;
