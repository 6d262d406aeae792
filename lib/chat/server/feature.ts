import type { Feature } from '@/lib/platform/feature';

export const chatFeature: Feature = { models: [] };
