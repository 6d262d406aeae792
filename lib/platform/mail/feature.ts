import type { Feature } from '../feature';
import { Outbox } from './model';
import { deliverDueMail } from './outbox';

export const mailFeature: Feature = {
  models: [Outbox],
  jobs: [{ name: 'deliver mail', everyMs: 1000, run: deliverDueMail }],
  async erase(userId) {
    await Outbox.deleteMany({ userId });
  },
};
