import type { Feature } from '@/lib/platform/feature';

export const searchFeature: Feature = { models: [] };
