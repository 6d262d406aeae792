import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseAway } from '../database';
import { log } from '../log';
import { subscribe } from '../signals/signals';
import { attempt, claim } from './attempt';
import { enqueue, NEW_TASK } from './enqueue';
import { BY_TIME, tasks } from './model';
import type { Task } from './task';

const TASKS_PER_TURN = 5;
/** For a task whose signal was lost with its process. */
const LONGEST_SLEEP_MS = 5000;
const AFTER_ERROR_MS = 1000;
// A slow mail server must not hold up a shutdown. The claim lapses, and the task runs again.
const PATIENCE_AT_STOP_MS = 15_000;

interface Turn {
  owner: string | null;
  ids: string[];
}

/** The oldest due tasks of each owner, the longest waiting owner first. */
function turnsOf({ kind, parallel }: Task): Promise<Turn[]> {
  const ids = { $firstN: { input: '$_id', n: parallel ?? TASKS_PER_TURN } };
  const pipeline = [
    { $match: { kind, runAt: { $lte: new Date(Date.now()) } } },
    { $sort: BY_TIME },
    { $group: { _id: '$owner', ids, since: { $first: '$runAt' } } },
    { $sort: { since: 1, _id: 1 } },
    { $project: { owner: '$_id', ids: 1 } },
  ];
  return tasks().aggregate<Turn>(pipeline, { hint: BY_TIME }).toArray();
}

async function run(task: Task, id: string, stopping: AbortSignal): Promise<void> {
  const claimed = !stopping.aborted && (await claim(task, id));
  if (claimed) await attempt(task, claimed, stopping);
}

/** Gives every owner one turn. False when nothing was due. */
export async function runRound(task: Task, stopping: AbortSignal): Promise<boolean> {
  const turns = await turnsOf(task);
  for (const id of turns.flatMap(({ ids }) => ids)) await run(task, id, stopping);
  return turns.length > 0;
}

/** Runs tasks here and now, until none of these kinds is due. For the demo's stocking, and tests. */
export async function runDueTasks(known: Task[]): Promise<void> {
  const { signal } = new AbortController();
  const isDue = ({ runAt }: { runAt: Date }): boolean => runAt.getTime() <= Date.now();
  for (;;) {
    const due = (await firstRunTimes()).filter(isDue).map(({ _id }) => _id);
    const task = known.find(({ kind }) => due.includes(kind));
    if (!task) return;
    await runRound(task, signal);
  }
}

function firstRunTimes(): Promise<{ _id: string; runAt: Date }[]> {
  const first = { $group: { _id: '$kind', runAt: { $first: '$runAt' } } };
  return tasks()
    .aggregate<{ _id: string; runAt: Date }>([{ $sort: BY_TIME }, first])
    .toArray();
}

function report(error: unknown): Promise<void> {
  log[isDatabaseAway(error) ? 'debug' : 'error']({ err: error }, 'Tasks could not be run');
  return sleep(AFTER_ERROR_MS);
}

async function scheduleRecurring(task: Task): Promise<void> {
  if (!task.everyMs) return;
  await enqueue(task, undefined, { key: 'next' });
  // A clock that was ahead, and has been put back, would have left it waiting for that date.
  const latest = new Date(Date.now() + task.everyMs);
  await tasks().updateOne({ kind: task.kind }, { $min: { runAt: latest, dueAt: latest } });
}

/** Runs tasks as they fall due, each kind apart from the others. Returns how to stop. */
export async function startWorker(known: Task[]): Promise<() => Promise<void>> {
  const stop = new AbortController();
  const running = new Map<string, Promise<void>>();
  let alarm = { at: 0, ring: new AbortController() };
  const wakeBy = (time = new Date(0)): void => {
    if (time.getTime() < alarm.at) alarm.ring.abort();
  };

  function begin(name: string, work: () => Promise<unknown>): void {
    const ended = (): void => void (running.delete(name), wakeBy());
    if (!running.has(name)) running.set(name, work().catch(report).then(ended));
  }

  async function beginEach(task: Task, most: number): Promise<void> {
    for (const { owner, ids } of await turnsOf(task)) {
      const lane = `${task.kind} ${owner} `;
      const busy = [...running.keys()].filter((name) => name.startsWith(lane)).length;
      for (const id of ids.slice(0, most - busy))
        begin(lane + id, () => run(task, id, stop.signal));
    }
  }

  /** Starts what is due, and returns when to look again. */
  async function dispatch(): Promise<number> {
    let next = Date.now() + LONGEST_SLEEP_MS;
    for (const { _id: kind, runAt } of await firstRunTimes()) {
      const task = known.find((one) => one.kind === kind);
      if (!task) continue;
      if (runAt.getTime() > Date.now()) next = Math.min(next, runAt.getTime());
      else if (task.parallel) await beginEach(task, task.parallel);
      else begin(kind, () => runRound(task, stop.signal));
    }
    return next;
  }

  async function work(): Promise<void> {
    while (!stop.signal.aborted) {
      // Set before looking, so that a task which arrives meanwhile ends the coming sleep.
      alarm = { at: Infinity, ring: new AbortController() };
      alarm.at = await dispatch().catch((error) => report(error).then(() => 0));
      const { signal } = alarm.ring;
      await sleep(Math.max(alarm.at - Date.now(), 0), undefined, { signal }).catch(() => undefined);
    }
  }

  for (const task of known) await scheduleRecurring(task);
  const unsubscribe = subscribe(
    ({ subjects, data }) => subjects[0] === NEW_TASK && wakeBy(data as Date),
  );
  const working = work();
  return async () => {
    stop.abort();
    wakeBy();
    unsubscribe();
    const patience = sleep(PATIENCE_AT_STOP_MS, undefined, { ref: false });
    await Promise.race([working.then(() => Promise.all(running.values())), patience]);
  };
}
