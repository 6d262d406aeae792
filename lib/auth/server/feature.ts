import type { Feature } from '@/lib/platform/feature';

export const authFeature: Feature = { models: [] };
