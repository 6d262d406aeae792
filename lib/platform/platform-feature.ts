import type { Feature } from './feature';
import { Revisions } from './revision';
import { Secrets } from './secret';
import { Throttles } from './throttle';

export const platformFeature: Feature = { models: [Revisions, Secrets, Throttles] };
