import type { ClientSession } from 'mongoose';
import { singleton } from './singleton';

type Handler<Event> = (event: Event, session: ClientSession) => Promise<void>;

export interface Subscription {
  hook: string;
  handler: Handler<never>;
}

interface Hook<Event> {
  /** Does nothing until a feature lists the result in its `subscriptions`. */
  on: (handler: Handler<Event>) => Subscription;
  run: Handler<Event>;
}

const active = singleton('subscriptions', () => ({ subscriptions: [] as Subscription[] }));

export function setSubscriptions(subscriptions: Subscription[]): void {
  active.subscriptions = subscriptions;
}

/** Lets a later feature act in an earlier one's transaction, when a second's delay would be wrong. */
export function defineHook<Event>(name: string): Hook<Event> {
  return {
    on: (handler) => ({ hook: name, handler }),
    async run(event, session) {
      for (const { hook, handler } of active.subscriptions)
        if (hook === name) await (handler as Handler<Event>)(event, session);
    },
  };
}
