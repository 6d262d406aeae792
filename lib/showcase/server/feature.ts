import type { Feature } from '@/lib/platform/feature';
import { distanceCall, listSimilarCall } from './calls';

export const showcaseFeature: Feature = { models: [], calls: [listSimilarCall, distanceCall] };
