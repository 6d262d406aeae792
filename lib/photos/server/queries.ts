import { Photos } from './model';

/** The id of the advert that a photo is on, if it is on one. */
export async function advertShowing(photoId: string): Promise<string | undefined> {
  return (await Photos.findById(photoId, { advertId: 1 }).lean())?.advertId?.toString();
}
