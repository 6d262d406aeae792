import { withDatabase } from '@/lib/testing/database';
import { withSignals } from '@/lib/testing/signals';
import { answerOf } from './answer';
import { createPageCache } from './page-cache';
import { createQueue, LIMITS } from './queue';

withDatabase();
withSignals();

test('callers who waited for the same page share one render', async () => {
  const queue = createQueue({ ...LIMITS, atOnce: 1 });
  const cache = createPageCache(queue);
  const caller = { name: '', isMember: false, isGone: () => false };
  const page = { answer: answerOf(200, {}), subjects: new Set<never>(), exceptions: [] };
  const render = jest.fn(() => Promise.resolve(page));
  const ahead = queue(caller, () => Promise.resolve());
  await Promise.all([ahead, cache('home', caller, render), cache('home', caller, render)]);
  expect(render).toHaveBeenCalledTimes(1);
});

test('the cache drops the least used pages to stay within its size', async () => {
  const cache = createPageCache(createQueue(), { maxBytes: 1_000_000 });
  const caller = { name: '', isMember: false, isGone: () => false };
  const answer = answerOf(200, {}, Buffer.alloc(100_000));
  const render = jest.fn(() =>
    Promise.resolve({ answer, subjects: new Set<never>(), exceptions: [] }),
  );
  for (let page = 0; page < 20; page++) {
    await cache('popular', caller, render);
    await cache(`page ${page}`, caller, render);
  }
  expect(render).toHaveBeenCalledTimes(21);

  await cache('page 10', caller, render);
  expect(render).toHaveBeenCalledTimes(22);
});
