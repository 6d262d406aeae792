import type { Feature } from '@/lib/platform/feature';
import { Listings } from './model';

export const searchFeature: Feature = { models: [Listings] };
