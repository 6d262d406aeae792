import { singleton } from '@/lib/platform/singleton';
import type { ServerEvents } from '../protocol';

/** One payload, for the sockets that each named member has in a chat. */
export interface Delivery {
  chatId: string;
  to: { userId: string; event: keyof ServerEvents }[];
  payload: Parameters<ServerEvents[keyof ServerEvents]>[0];
}

/** How route handlers, which Next bundles apart, reach the socket server. A command has none. */
export const couriers = singleton('chatCouriers', () => new Set<(delivery: Delivery) => void>());

export function deliver(delivery: Delivery): void {
  for (const courier of couriers) courier(delivery);
}
