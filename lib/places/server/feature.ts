import type { Feature } from '@/lib/platform/feature';

export const placesFeature: Feature = { models: [] };
