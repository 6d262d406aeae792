/**
 * A shelf is a landing page's list: available sales of one kind of thing, anywhere or in one town
 * or province.
 */
export interface Shelf {
  /** A concept of the glossary. */
  kind: string;
  /** A municipality or a province. */
  placeId?: string;
}

/** How many adverts a shelf holds, and their lowest and highest price in cents. */
export interface Tally {
  count: number;
  lowest: number;
  highest: number;
}

export function shelfKey({ kind, placeId }: Shelf): string {
  return placeId ? `${kind}@${placeId}` : kind;
}

export function shelfAt(key: string): Shelf {
  const [kind = '', placeId] = key.split('@');
  return placeId ? { kind, placeId } : { kind };
}
