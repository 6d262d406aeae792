import { moderateReview } from '@/lib/deals/server/for-operator';
import { dismissReport, moderateAdvert, moderateMember } from '@/lib/safety/server/moderation';
import type { StoredDecision } from '@/lib/safety/server/stored';
import type { DecisionInput } from '../schema';
import { requireAccount } from './members';

/** Does what the command of the same name does. Members are named by id, which a rename keeps. */
export async function decide({ action, target, reason }: DecisionInput): Promise<StoredDecision> {
  switch (action) {
    case 'dismiss-report':
      return dismissReport(target, reason);
    case 'remove-advert':
    case 'reinstate-advert':
      return moderateAdvert(action, target, reason);
    case 'remove-review':
    case 'reinstate-review':
      return moderateReview(action, target, reason);
    case 'suspend-user':
    case 'reinstate-user':
      return moderateMember(action, (await requireAccount(target)).username, reason);
  }
}
