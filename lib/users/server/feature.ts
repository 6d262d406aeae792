import type { Feature } from '@/lib/platform/feature';
import * as calls from './calls';
import { Users } from './model';
import { findUser } from './queries';

export const usersFeature: Feature = {
  models: [Users],
  calls: Object.values(calls),
  export: async (userId) => ({ profile: await findUser(userId) }),
};
