import { listPhrasesCall } from '@/lib/chat/server/calls';
import { listPhrases } from '@/lib/chat/server/wording';
import { route } from '@/lib/web/route';

export const GET = route(listPhrasesCall, () => ({ results: listPhrases() }));
