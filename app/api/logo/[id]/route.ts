import { logoCall } from '@/lib/console/server/calls';
import { serveLogo } from '@/lib/console/server/logo';
import { route } from '@/lib/web/route';

export const GET = route(logoCall, ({ params }) => serveLogo(params.id));
