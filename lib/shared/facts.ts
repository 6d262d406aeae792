/** What a shared page can ask about an advert or a member, for the member who is reading it. */
export interface Facts {
  favorite: true;
  /** The queries that the reader has saved, under the id `OF_READER`. */
  savedSearches: string[];
  /** The id of the reader's open deal on an advert. */
  deal: string;
}

export type FactName = keyof Facts;

/** Each gives its fact by id, leaving out the ids of which it has nothing to say. */
export type FactReaders = {
  [Name in FactName]?: (memberId: string, ids: string[]) => Promise<Map<string, Facts[Name]>>;
};

/** Stands for the id in a question about the reader, whose own id a shared page does not know. */
export const OF_READER = '0'.repeat(24);

export const MAX_FACTS = 200;
