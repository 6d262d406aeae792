import { tagsCall } from '@/lib/adverts/server/calls';
import { TAGS } from '@/lib/shared/vocabulary';
import { route } from '@/lib/web/route';

export const GET = route(tagsCall, () => ({ results: [...TAGS] }));
