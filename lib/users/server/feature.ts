import type { Feature } from '@/lib/platform/feature';
import { Users } from './model';
import { findUser } from './queries';

export const usersFeature: Feature = {
  models: [Users],
  export: async (userId) => ({ profile: await findUser(userId) }),
};
