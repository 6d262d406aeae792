export const MAX_CM = 2000;
/** Outside these, a number with no unit was more likely meant as metres or millimetres. */
export const LIKELY_CM = { least: 5, most: 500 };

export const CM_PER = { mm: 0.1, cm: 1, m: 100, inch: 2.54, foot: 30.48 } as const;

const SPELLINGS: Record<keyof typeof CM_PER, string> = {
  mm: 'mm|mill?[ií]met(?:er|re|ro)s?',
  cm: 'cms?|cent[ií]met(?:er|re|ro)s?',
  m: 'm|mts?|met(?:er|re|ro)s?',
  inch: `in|inch(?:e?s)?|pulg(?:adas?)?|"|''|”|′′`,
  foot: `ft|feet|foot|pies?|'`,
};

/** For a regular expression: any unit of length, in lower case. */
export const ANY_UNIT: string = Object.values(SPELLINGS).join('|');

/** How many centimetres the unit is. */
export function scaleOf(unit: string): number | undefined {
  const names = Object.keys(CM_PER) as (keyof typeof CM_PER)[];
  const name = names.find((one) => new RegExp(`^(?:${SPELLINGS[one]})\\.?$`, 'i').test(unit));
  return name && CM_PER[name];
}

function partsOf(typed: string): { number: string; unit: string } {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/['’‘´`′ʼ,]/g, '.')
    .replace(/^(\d+)\s*m\s*(\d\d)(\s*cm)?$/, '$1.$2m')
    .replace(/^([1-9]\d?)[.\s](\d{3})\s*(?=mm|mil)/, '$1$2');
  const [, number = '', unit = ''] = /^(\d+(?:\.\d{1,3})?)\s*(?:(\p{L}+)\.?)?$/u.exec(text) ?? [];
  return { number, unit };
}

/** Reads `82,5`, `120cm`, `1,20 m` or `1200 mm`. `1.200` cm is refused: it may mean thousands. */
export function readCentimetres(typed: string): number | undefined {
  const { number, unit } = partsOf(typed);
  const factor = scaleOf(unit || 'cm');
  if (!factor || (factor === 1 && /\.\d{3}/.test(number))) return undefined;
  const centimetres = Math.round(Number(number) * factor * 100) / 100;
  return centimetres >= 0.1 && centimetres <= MAX_CM ? centimetres : undefined;
}

/** The unit that a bare number was probably meant in, when centimetres are implausible. */
export function likelierUnit(typed: string): 'm' | 'mm' | undefined {
  const { unit } = partsOf(typed);
  const centimetres = readCentimetres(typed);
  if (unit || !centimetres) return undefined;
  if (centimetres < LIKELY_CM.least) return 'm';
  return centimetres > LIKELY_CM.most ? 'mm' : undefined;
}
