import { database } from '../database';

const PARAMETER = 'minSnapshotHistoryWindowInSeconds';
const MARGIN_SECONDS = 120;

/**
 * MongoDB forgets a snapshot after five minutes, which a big site's backup outlasts. This widens
 * that window as the time passes, so a quick backup changes nothing and a killed one leaves it
 * only a little wide. It does what the user's privileges allow. Returns the function that undoes it.
 */
export async function holdSnapshotWindow(): Promise<() => Promise<void>> {
  const admin = database().admin();
  const answer = await admin.command({ getParameter: 1, [PARAMETER]: 1 }).catch(() => undefined);
  const original = Number(answer?.[PARAMETER] ?? Infinity);
  const started = Date.now();

  let change: Promise<unknown> | undefined;
  const set = (seconds: number): Promise<unknown> =>
    (change = admin.command({ setParameter: 1, [PARAMETER]: seconds }).catch(() => undefined));
  const widen = async (): Promise<void> => {
    const needed = Math.ceil((Date.now() - started) / 1000) + MARGIN_SECONDS;
    if (needed > original) await set(needed);
  };

  await widen();
  const timer = setInterval(() => void widen(), (MARGIN_SECONDS / 4) * 1000).unref();
  return async () => {
    clearInterval(timer);
    await change?.then(() => set(original));
  };
}
