import type { Feature } from '@/lib/platform/feature';
import { suggestCall } from './calls';

export const suggestionsFeature: Feature = { models: [], calls: [suggestCall] };
