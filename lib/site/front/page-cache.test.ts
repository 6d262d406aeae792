import { answerOf } from './answer';
import { createPageCache } from './page-cache';

test('the cache drops the least used pages to stay within its size', async () => {
  const cache = createPageCache(1_000_000);
  const answer = answerOf(200, {}, Buffer.alloc(100_000));
  const render = jest.fn(() =>
    Promise.resolve({ answer, subjects: new Set<never>(), exceptions: [] }),
  );
  for (let page = 0; page < 20; page++) {
    await cache.getOrRender('popular', render);
    await cache.getOrRender(`page ${page}`, render);
  }
  expect(render).toHaveBeenCalledTimes(21);

  await cache.getOrRender('page 10', render);
  expect(render).toHaveBeenCalledTimes(22);
});
