import { signalBatches } from '@/lib/platform/signals/model';
import { nextHeartbeat, receiveSignals } from '@/lib/platform/signals/receive';
import { subscribe } from '@/lib/platform/signals/signals';

let stop = () => {};

/** For the rest of the test, as if the database had stopped answering. */
export const stopSignals = () => stop();

/** Receives signals during each test, as a server does. Call it after `withDatabase`. */
export function withSignals() {
  beforeEach(() => {
    stop = receiveSignals();
    return nextHeartbeat();
  });
  afterEach(stopSignals);
}

/** Publishes as another process would, and waits until this one has heard. */
export async function publishElsewhere(subjects: string[], data?: unknown) {
  let unsubscribe = () => {};
  const heard = new Promise<void>((resolve) => {
    unsubscribe = subscribe((signal) => signal.subjects[0] === subjects[0] && resolve());
  });
  const signals = [{ subjects, data }];
  await signalBatches().insertOne({ from: 'another', signals, createdAt: new Date() });
  await heard;
  unsubscribe();
}
