import { describeApi, openApiCall } from '@/lib/site/openapi';
import { route } from '@/lib/web/route';

export const GET = route(openApiCall, describeApi);
