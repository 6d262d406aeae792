import type { Feature } from '../feature';
import { Outbox } from './model';
import { deliverDueMail } from './outbox';
import { eraseSavedMail, sweepSavedMail } from './saved-mail';
import { mailBacklog } from './status';

export const mailFeature: Feature = {
  models: [Outbox],
  jobs: [
    { name: 'deliver mail', everyMs: 1000, run: deliverDueMail },
    { name: 'sweep saved mail', everyMs: 60_000, run: sweepSavedMail },
  ],
  backlog: mailBacklog,
  async erase(userId) {
    await Outbox.deleteMany({ userId });
    await eraseSavedMail(userId);
  },
};
