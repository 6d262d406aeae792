import type { Feature } from '../feature';
import { upkeep } from '../tasks/task';
import { MailFailures } from './status';
import { sendMail } from './outbox';
import { eraseSavedMail, sweepSavedMail } from './saved-mail';

export const mailFeature: Feature = {
  models: [MailFailures],
  tasks: [sendMail, upkeep('sweep-saved-mail', 10 * 60_000, sweepSavedMail)],
  erase: eraseSavedMail,
};
