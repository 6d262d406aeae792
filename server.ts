import { attachChat } from '@/lib/chat/server/socket';
import { watchForAbandonedTransactions } from '@/lib/platform/abandoned-transactions';
import { tasksOf } from '@/lib/platform/feature';
import { receiveSignals } from '@/lib/platform/signals/receive';
import { startWorker } from '@/lib/platform/tasks/worker';
import { features } from '@/lib/site/features';
import { createFront } from '@/lib/site/front/front';
import { createHttpServer } from '@/lib/site/http-server';
import { startNext } from '@/lib/site/next-app';
import { onShutdown } from '@/lib/site/shutdown';
import { openStore } from '@/lib/site/store';

interface ServeOptions {
  dev: boolean;
  report: (line: string) => void;
  /** Runs once the store is open, before the first visitor is let in. */
  prepare?: () => Promise<void>;
}

/** Resolves when the site is listening. Everything stops in the reverse of this order. */
export async function serve({ dev, report, prepare }: ServeOptions): Promise<void> {
  await openStore(report);
  onShutdown(watchForAbandonedTransactions());
  await prepare?.();
  onShutdown(receiveSignals());

  const app = await startNext({ dev });
  onShutdown(app.close);

  const front = createFront(app.handle, { dev });
  onShutdown(front.close);

  const http = createHttpServer(front.listener);
  http.server.on('upgrade', app.upgrade).on('upgrade', front.onUpgrade);

  onShutdown(attachChat(http.server));
  onShutdown(await startWorker(tasksOf(features)));
  for (const { start } of features) if (start) onShutdown(start());

  await http.listen();
  onShutdown(() => http.drain());
}
