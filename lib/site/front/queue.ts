import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/lib/shared/errors';
import { FairLine } from './fair-line';

export interface Caller {
  /** A member's id, or else an address. */
  name: string;
  isMember: boolean;
  isGone: () => boolean;
}

/** Work that is waiting or running. Others who want the same result may join it. */
export interface Turn<Result> {
  result: Promise<Result>;
  join(caller: Caller): void;
}

export interface Queue {
  add: <Result>(caller: Caller, work: () => Promise<Result>) => Turn<Result>;
  /** Runs `work` at once. Meanwhile the queue does one thing at a time, to leave it the thread. */
  giveWayTo: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

export const LIMITS = {
  // Each piece of work in progress adds to the time that every other request waits for the thread.
  atOnce: 3,
  // So that one caller's slow queries never take every place.
  atOnceEach: 2,
  visitorsWaiting: 100,
  // After a restart, every open chat catches up at once.
  membersWaiting: 2000,
  // Then a visitor goes, so that no member can shut them out.
  membersInARow: 4,
  workMs: 30_000,
  // Whatever takes longer, such as an upload, is not waiting for the thread.
  givingWayMs: 250,
};

interface Job {
  callers: Caller[];
  run(): Promise<void>;
  refuse(): void;
}

const busy = (): Refusal => new Refusal('SERVICE_UNAVAILABLE', 'limits.errors.busy');
const isUnwanted = ({ callers }: Job): boolean => callers.every((caller) => caller.isGone());

function withinLimit<Result>(work: () => Promise<Result>, ms: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(busy()), ms).unref();
    void work()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

function makeRoom(line: FairLine<Job>, room: number): void {
  if (line.size <= room) return;
  const job = line.jobs().find(isUnwanted) ?? line.evict();
  line.remove(job);
  job.refuse();
}

/** Runs a few things at a time, members' first and callers in turn. When full, it refuses some. */
export function createQueue(limits = LIMITS): Queue {
  const [members, visitors] = [new FairLine<Job>(), new FairLine<Job>()];
  /** The name of each running job's caller. */
  const running: string[] = [];
  const givenWay = new Set<Promise<unknown>>();
  let membersInARow = 0;

  const mayGo = (name: string): boolean =>
    running.filter((other) => other === name).length < limits.atOnceEach;

  function takeNext(): ReturnType<FairLine<Job>['take']> {
    const order = membersInARow < limits.membersInARow ? [members, visitors] : [visitors, members];
    for (const line of order) {
      const next = line.take(mayGo);
      if (!next) continue;
      membersInARow = line === members ? membersInARow + 1 : 0;
      return next;
    }
    return undefined;
  }

  /** While it gives way, work keeps its place for up to as long again, which leaves the thread free. */
  async function runAndRest(job: Job): Promise<void> {
    const began = performance.now();
    await job.run();
    if (givenWay.size === 0) return;
    const restMs = Math.min(performance.now() - began, limits.givingWayMs);
    await Promise.race([Promise.allSettled(givenWay), sleep(restMs)]);
  }

  function advance(): void {
    for (
      let next;
      running.length < (givenWay.size > 0 ? 1 : limits.atOnce) && (next = takeNext());
    ) {
      const { job, name } = next;
      if (isUnwanted(job)) {
        job.refuse();
        continue;
      }
      running.push(name);
      void runAndRest(job).then(() => {
        running.splice(running.indexOf(name), 1);
        advance();
      });
    }
  }

  function add<Result>(first: Caller, work: () => Promise<Result>): Turn<Result> {
    const line = first.isMember ? members : visitors;
    let job!: Job;
    const result = new Promise<Result>((resolve, reject) => {
      const run = (): Promise<void> => withinLimit(work, limits.workMs).then(resolve, reject);
      job = { callers: [], run, refuse: () => reject(busy()) };
    });
    function wait(caller: Caller): void {
      job.callers.push(caller);
      line.add(job, caller.name);
      advance();
      makeRoom(line, first.isMember ? limits.membersWaiting : limits.visitorsWaiting);
    }
    wait(first);
    return { result, join: (other) => void (line.has(job) && wait(other)) };
  }

  function giveWayTo<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = work();
    givenWay.add(result);
    const carryOn = (): void => void (givenWay.delete(result) && advance());
    withinLimit(() => result, limits.givingWayMs).then(carryOn, carryOn);
    return result;
  }

  return { add, giveWayTo };
}
