import { tasksOf } from '@/lib/platform/feature';
import { runDueTasks } from '@/lib/platform/tasks/worker';
import { features } from '@/lib/site/features';

/** Does now what the stocking has given rise to. Later, its mail's log would bury the demo's address. */
export function runDemoTasks(): Promise<void> {
  return runDueTasks(tasksOf(features));
}
