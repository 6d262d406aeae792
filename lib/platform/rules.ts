import { isDeepStrictEqual } from 'node:util';
import { Schema, type ClientSession } from 'mongoose';
import { Refusal } from '@/lib/shared/errors';
import { DEFAULT_POLICY, type Policy } from '@/lib/shared/policy';
import { DEFAULT_REGION, region, setRegion, type Region } from '@/lib/shared/region';
import { defineModel } from './database';
import { defineHook } from './hook';
import { log } from './log';
import { serialized } from './serialized';
import { dispatch, EVERYTHING, subscribe } from './signals/signals';
import { singleton } from './singleton';

/** What the operator has decided about the site. `lib/rules` says what each may be. */
export type Rules = Region & Policy;

export const DEFAULT_RULES: Rules = { ...DEFAULT_REGION, ...DEFAULT_POLICY };

const inForce = singleton('policy', () => ({ policy: DEFAULT_POLICY }));

/** It can change while the site runs, so ask at each use. */
export function policy(): Policy {
  return inForce.policy;
}

/** For this process alone. */
export function setPolicy(next: Policy): void {
  inForce.policy = next;
}

/** The rules that `defaults` names. */
function partOf<Part extends Partial<Rules>>(rules: Rules, defaults: Part): Part {
  return Object.fromEntries(Object.entries(rules).filter(([name]) => name in defaults)) as Part;
}

const ID = { _id: 'rules' };
// For a signal that was lost.
const RELOAD_MS = 60_000;

export const StoredRules = defineModel(
  'rules',
  new Schema<{ _id: string; values?: Partial<Rules>; writes: number }>({
    _id: String,
    values: Schema.Types.Mixed,
    writes: Number,
  }),
);

export async function readRules(session?: ClientSession): Promise<Rules> {
  const stored = await StoredRules.findOne(ID, null, { session }).lean();
  return { ...DEFAULT_RULES, ...stored?.values };
}

export async function writeRules(values: Rules, session: ClientSession): Promise<void> {
  await StoredRules.updateOne(ID, { values, $inc: { writes: 1 } }, { upsert: true, session });
}

/** Brings this process up to date, and outdates whatever it has cached under other rules. */
export function loadRules(): Promise<void> {
  return serialized('rules', async () => {
    const rules = await readRules();
    if (isDeepStrictEqual(rules, { ...region(), ...policy() })) return;
    setRegion(partOf(rules, DEFAULT_REGION));
    setPolicy(partOf(rules, DEFAULT_POLICY));
    dispatch({ subjects: [EVERYTHING] });
  });
}

/** Keeps a server up to date. A change of rules outdates every page, so that is the cue. */
export function followRules(): () => void {
  const reload = (): void =>
    void loadRules().catch((err: unknown) => log.debug({ err }, 'The rules could not be read'));
  const timer = setInterval(reload, RELOAD_MS).unref();
  const unsubscribe = subscribe(({ subjects }) => subjects.includes(EVERYTHING) && reload());
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}

/** Whether stored prices and places mean the same under both. */
export function isSameMarket(one: Region, other: Region): boolean {
  return (['country', 'currency', 'decimals'] as const).every((name) => one[name] === other[name]);
}

export const rulesChanged = defineHook<{ before: Rules; after: Rules }>('rulesChanged');

/** Another country or currency is being set, so what was prepared under the last is no good. */
export const marketChanges = defineHook<undefined>('marketChanges');

// A transaction that is run again still has the prices that were read before its first run.
const assumed = singleton('assumedRegions', () => new WeakMap<ClientSession, Region>());

/**
 * For a transaction that stores what may be the site's first price or place in `collection`. Either
 * it or a change of country or currency goes through, never both.
 */
export async function keepMarket(
  collection: { exists(filter: object): { session(session: ClientSession): Promise<unknown> } },
  session: ClientSession,
): Promise<void> {
  const before = assumed.get(session) ?? region();
  assumed.set(session, before);
  const stored = await StoredRules.findOne(ID, null, { session }).lean();
  if (!isSameMarket({ ...before, ...stored?.values }, before)) {
    throw new Refusal('CONFLICT', 'rules.errors.justChanged');
  }
  if (await collection.exists({}).session(session)) return;
  await StoredRules.updateOne(ID, { $inc: { writes: 1 } }, { upsert: true, session });
}
