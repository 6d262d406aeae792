import { followAdverts } from '@/lib/adverts/server/changes';
import type { Feature } from '@/lib/platform/feature';
import { untilDone } from '@/lib/platform/jobs';
import * as calls from './calls';
import { StaleReminders, Views } from './model';
import { chaseStaleAdverts } from './stale';
import { storeViews } from './views';

const forgetDeleted = followAdverts({
  name: 'views',
  wants: ({ kind }) => kind === 'deleted',
  async handle({ advertId }, session) {
    await Views.deleteOne({ _id: advertId }, { session });
  },
});

export const deskFeature: Feature = {
  models: [Views, StaleReminders],
  calls: Object.values(calls),
  jobs: [
    { name: 'store views', everyMs: 5000, run: storeViews },
    { name: 'forget the views of deleted adverts', everyMs: 60_000, run: untilDone(forgetDeleted) },
    { name: 'chase stale adverts', everyMs: 6 * 60 * 60_000, run: chaseStaleAdverts },
  ],
  async erase(ownerId) {
    await Views.deleteMany({ ownerId });
    await StaleReminders.deleteOne({ _id: ownerId });
  },
  async export(ownerId) {
    const views = await Views.find({ ownerId }).lean();
    return { views: views.map(({ _id, count }) => ({ advertId: _id, count })) };
  },
};
