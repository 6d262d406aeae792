import { countByAdvert } from '@/lib/adverts/server/count-by-advert';
import { Chats, stillKept } from './model';

/** Only those in which something has been said. */
export function countChats(advertIds: string[]): Promise<Map<string, number>> {
  return countByAdvert(Chats, advertIds, { activeAt: stillKept(), seq: { $gt: 0 } });
}
