import type { Feature } from '@/lib/platform/feature';

export const alertsFeature: Feature = { models: [] };
