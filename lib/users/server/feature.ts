import type { Feature } from '@/lib/platform/feature';

export const usersFeature: Feature = { models: [] };
