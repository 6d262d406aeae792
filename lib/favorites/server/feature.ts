import type { Feature } from '@/lib/platform/feature';

export const favoritesFeature: Feature = { models: [] };
