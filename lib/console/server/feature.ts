import type { Feature } from '@/lib/platform/feature';
import * as calls from './calls';
import { ConsoleKeys, SiteLogo, SiteTexts } from './model';

export const consoleFeature: Feature = {
  models: [ConsoleKeys, SiteTexts, SiteLogo],
  notBackedUp: [ConsoleKeys.collection.name],
  calls: Object.values(calls),
};
