/** The personal parts of a shared page, which the browser loads for the member who reads it. */
export interface ReaderState {
  favorite: true;
  /** The queries that the reader has saved, under the id `OF_READER`. */
  savedSearches: string[];
  /** The id of the reader's open deal on an advert. */
  deal: string;
}

export type StateName = keyof ReaderState;

/** Each gives its values by id, and leaves out the ids that have none. */
export type StateLoaders = {
  [Name in StateName]?: (
    memberId: string,
    ids: string[],
  ) => Promise<Map<string, ReaderState[Name]>>;
};

/** Stands for the reader's own id, which a shared page does not know. */
export const OF_READER = '0'.repeat(24);

export const MAX_STATE_KEYS = 200;
