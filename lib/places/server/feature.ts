import type { Feature } from '@/lib/platform/feature';
import { suggestPlacesCall } from './calls';

export const placesFeature: Feature = { models: [], calls: [suggestPlacesCall] };
