import type { Feature } from '@/lib/platform/feature';

export const safetyFeature: Feature = { models: [] };
