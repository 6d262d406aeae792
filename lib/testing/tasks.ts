import { tasksOf } from '@/lib/platform/feature';
import { tasks } from '@/lib/platform/tasks/model';
import type { Task } from '@/lib/platform/tasks/task';
import { runDueTasks } from '@/lib/platform/tasks/worker';
import { features } from '@/lib/site/features';

/** Runs what is due of these kinds, or of all. */
export function runTasks(...kinds: Task[]) {
  return runDueTasks(kinds.length > 0 ? kinds : tasksOf(features));
}

/** As two processes would, which may finish them in another order. */
export async function raceTasks(...kinds: Task[]) {
  await Promise.all([runTasks(...kinds), runTasks(...kinds)]);
}

export const storedTasks = ({ kind }: Task) => tasks().find({ kind }).toArray();
