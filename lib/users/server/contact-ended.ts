import { defineHook } from '@/lib/platform/hook';

/** A member can no longer reach one other member, or any. */
export interface EndedContact {
  reason: 'blocked' | 'suspended' | 'account-deleted';
  userId: string;
  otherId?: string;
}

export const contactEnded = defineHook<EndedContact>('contact ended');
