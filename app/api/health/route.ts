import { checkHealth, healthCall } from '@/lib/platform/health';
import { route } from '@/lib/web/route';

export const GET = route(healthCall, checkHealth);
