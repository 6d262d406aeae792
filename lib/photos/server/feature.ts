import type { Feature } from '@/lib/platform/feature';

export const photosFeature: Feature = { models: [] };
