import { defineHook } from '@/lib/platform/hook';

/** A member can no longer reach one other member, or any. */
export interface Parting {
  reason: 'blocked' | 'suspended' | 'account-deleted';
  userId: string;
  otherId?: string;
}

export const partings = defineHook<Parting>('partings');
