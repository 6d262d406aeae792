import type { Route } from '@playwright/test';
import { paths } from '@/lib/shared/paths';
import { cardNames } from './support/screens';
import { expect, test } from './support/test';

test('a heart fills at once, rolls back on failure, and lists the favorite @phone', async ({
  page,
  member,
  newMember,
}) => {
  const seller = await newMember();
  await seller.publish();
  await page.goto(paths.seller(seller.username));
  const heart = page.getByRole('button', { name: /favorites: Oak table/ });

  const held: Route[] = [];
  await page.route('/api/favorites/*', (route) => void held.push(route), { times: 1 });
  await heart.click();
  await expect(heart).toHaveAccessibleName(/^Remove/);
  await expect.poll(() => held).toHaveLength(1);
  await held[0]!.abort();
  await expect(heart).toHaveAccessibleName(/^Add/);

  await heart.click();
  await expect
    .poll(async () => (await (await member.api.get('/api/favorites')).json()).results)
    .toHaveLength(1);
  await page.goto('/favorites');
  await expect(cardNames(page)).toHaveText(['Oak table']);
  await expect(heart).toHaveAccessibleName(/^Remove/);
});
