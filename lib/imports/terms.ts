export const MAX_SHEET_BYTES = 20 * 2 ** 20;
export const MAX_PHOTOS_BYTES = 500 * 2 ** 20;
export const MAX_ROWS = 20_000;

export const ACTIONS = ['create', 'update', 'same', 'skip', 'error'] as const;
export type Action = (typeof ACTIONS)[number];

/** The headings of the export and the template, in their order. */
export const EXPORTED_FIELDS = [
  ...['reference', 'name', 'description', 'price', 'type', 'tags', 'condition'],
  ...['widthCm', 'depthCm', 'heightCm', 'town', 'status', 'photos', 'id'],
] as const;

/** What a column can hold. The later ones are for other people's sheets and web shops' exports. */
export const FIELDS = [
  ...EXPORTED_FIELDS,
  ...['measures', 'summary', 'currency', 'salePrice', 'saleEnds'],
  ...['handle', 'parent', 'published', 'inStock'],
] as const;
export type Field = (typeof FIELDS)[number];
