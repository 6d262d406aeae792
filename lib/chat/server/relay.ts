import { randomUUID } from 'node:crypto';
import { MongoAdapter } from '@socket.io/mongo-adapter';
import type { Namespace } from 'socket.io';
import { database } from '@/lib/platform/database';
import { couriers, type Delivery } from './delivery';
import { followChanges } from '@/lib/platform/follow-changes';
import { RelayEvents } from './model';
import { roomOf, type ChatServer } from './socket-types';

// Heartbeats serve only to count processes, which nothing here does.
const HEARTBEAT_MS = 60 * 60_000;
// Deliveries travel together, so that a busy site makes fewer writes than it carries messages.
const GATHER_MS = 40;

/** Carries deliveries to the sockets of this process and of every other. Returns how to stop. */
export function startRelay(io: ChatServer): () => Promise<void> {
  const events = database().collection(RelayEvents.collection.name, { writeConcern: { w: 1 } });
  const options = { uid: randomUUID(), addCreatedAtField: true, heartbeatInterval: HEARTBEAT_MS };
  // The adapter's types come from its own copy of the driver.
  const collection = events as unknown as ConstructorParameters<typeof MongoAdapter>[1];
  io.adapter(function (namespace: Namespace) {
    return new MongoAdapter(namespace, collection, options);
  });

  // `createAdapter` would open the stream itself, but cannot get past a resume token that is lost.
  const fromOthers = { operationType: 'insert', 'fullDocument.uid': { $ne: options.uid } };
  const stopFollowing = followChanges({
    open: (resuming) => events.watch([{ $match: fromOthers }], resuming),
    onChange: (change) =>
      change.operationType === 'insert' && (io.sockets.adapter as MongoAdapter).onEvent(change),
  });

  function deliverHere({ chatId, to, payload }: Delivery): void {
    for (const { userId, event } of to) {
      io.local.to(roomOf(chatId, userId)).emit(event, payload as never);
    }
  }

  const gathered: Delivery[] = [];

  function passOn(): void {
    if (gathered.length > 0) io.serverSideEmit('deliveries', ...gathered.splice(0));
  }

  // A plain broadcast would wait for its insert, and be dropped here too if that failed.
  function deliverEverywhere(delivery: Delivery): void {
    deliverHere(delivery);
    if (gathered.push(delivery) === 1) setTimeout(passOn, GATHER_MS);
  }

  io.on('deliveries', (...deliveries) => deliveries.forEach(deliverHere));
  couriers.add(deliverEverywhere);
  return () => {
    couriers.delete(deliverEverywhere);
    passOn();
    return stopFollowing();
  };
}
