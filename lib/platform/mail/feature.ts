import type { Feature } from '../feature';

export const mailFeature: Feature = { models: [] };
