import { advertsFeature } from '@/lib/adverts/server/feature';
import { alertsFeature } from '@/lib/alerts/server/feature';
import { authFeature } from '@/lib/auth/server/feature';
import { chatFeature } from '@/lib/chat/server/feature';
import { favoritesFeature } from '@/lib/favorites/server/feature';
import { photosFeature } from '@/lib/photos/server/feature';
import type { Feature } from '@/lib/platform/feature';
import { mailFeature } from '@/lib/platform/mail/feature';
import { safetyFeature } from '@/lib/safety/server/feature';
import { usersFeature } from '@/lib/users/server/feature';

/** The features that hold something about a member, each after those it builds on. */
export const holders: Feature[] = [
  mailFeature,
  usersFeature,
  authFeature,
  photosFeature,
  advertsFeature,
  favoritesFeature,
  safetyFeature,
  chatFeature,
  alertsFeature,
];
