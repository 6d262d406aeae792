import { mongo } from 'mongoose';
import { database } from '@/lib/platform/database';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember } from '@/lib/testing/factories';
import { oneNotificationRecord } from './notifications';

withDatabase();

test('no drop stays that was undone, and an old alert lasts as long as a new one', async () => {
  const [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  const told = [
    ['Vase', 60, 'price-drop', 'favorites.news.price-drop'],
    ['Rug', 150, 'price-drop', 'favorites.news.price-drop'],
    ['Sofa', 100, 'price-drop', 'favorites.news.free'],
    ['Mirror', 60, 'alert', 'alerts.notification'],
  ] as const;
  for (const [name, price, kind, key] of told) {
    const { _id } = await createAdvert(ben, { name, price });
    await database()
      .collection('notifications')
      .insertOne({
        userId: new mongo.ObjectId(ana._id),
        advertId: new mongo.ObjectId(_id),
        subject: `advert:${_id}`,
        kind,
        sentence: { key, values: { name }, prices: { price: 6000, was: 10_000 } },
        path: '/',
        createdAt: new Date(Date.now() - 29.5 * 24 * 60 * 60_000),
      });
  }
  await oneNotificationRecord.run(database(), () => {});

  const texts = async () =>
    (await ana.api.get('/api/notifications')).body.results.map(
      ({ text }: { text: string }) => text,
    );
  const drop = '“Vase” is down from €100 to €60.';
  expect(await texts()).toEqual(['New for you: “Mirror”, €60.', drop]);
  moveClock(24 * 60 * 60_000);
  expect(await texts()).toEqual([drop]);
});
