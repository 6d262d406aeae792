import { withDatabase } from '@/lib/testing/database';
import { withSignals } from '@/lib/testing/signals';
import { answerOf } from './answer';
import { createPageCache } from './page-cache';
import { createQueue } from './queue';

withDatabase();
withSignals();

test('the cache drops the least used pages to stay within its size', async () => {
  const cache = createPageCache(createQueue(), { maxBytes: 1_000_000 });
  const caller = { name: '', isMember: false, isGone: () => false };
  const answer = answerOf(200, {}, Buffer.alloc(100_000));
  const render = jest.fn(() =>
    Promise.resolve({ answer, subjects: new Set<never>(), exceptions: [] }),
  );
  for (let page = 0; page < 20; page++) {
    await cache.getOrRender('popular', caller, render);
    await cache.getOrRender(`page ${page}`, caller, render);
  }
  expect(render).toHaveBeenCalledTimes(21);

  await cache.getOrRender('page 10', caller, render);
  expect(render).toHaveBeenCalledTimes(22);
});
