/** The API's spellings. Their order gives each tag its stored bit, so only ever append. */
export const TAGS = ['Decoration', 'Ilumination', 'Forniture', 'Garden'] as const;
export type Tag = (typeof TAGS)[number];

export const ADVERT_TYPES = ['sell', 'buy'] as const;
export type AdvertType = (typeof ADVERT_TYPES)[number];

export const CONDITIONS = ['new', 'like-new', 'good', 'fair', 'for-parts'] as const;
export type Condition = (typeof CONDITIONS)[number];

const TAG_SPELLINGS = new Map<string, Tag>([
  ...TAGS.map((tag): [string, Tag] => [tag.toLowerCase(), tag]),
  ['illumination', 'Ilumination'],
  ['lighting', 'Ilumination'],
  ['furniture', 'Forniture'],
]);

export function toTag(spelling: string): Tag | undefined {
  return TAG_SPELLINGS.get(spelling.trim().toLowerCase());
}
