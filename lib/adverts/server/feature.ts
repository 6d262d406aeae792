import type { Feature } from '@/lib/platform/feature';

export const advertsFeature: Feature = { models: [] };
