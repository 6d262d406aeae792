import type { Feature } from '@/lib/platform/feature';

export const accountFeature: Feature = { models: [] };
