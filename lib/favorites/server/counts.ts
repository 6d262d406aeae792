import { countByAdvert } from '@/lib/adverts/server/count-by-advert';
import { Favorites } from './model';

export function countFavorites(advertIds: string[]): Promise<Map<string, number>> {
  return countByAdvert(Favorites, advertIds);
}
