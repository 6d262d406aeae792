const MAX_CM = 2000;
/** Outside these, a number with no unit was more likely meant as metres or millimetres. */
const LIKELY_CM = { least: 5, most: 500 };

const UNITS = [
  { name: /^(|cms?|cent[ií]met(er|re|ro)s?)$/, centimetres: 1 },
  { name: /^(m|mts?|met(er|re|ro)s?)$/, centimetres: 100 },
  { name: /^(mm|mill?[ií]met(er|re|ro)s?)$/, centimetres: 0.1 },
];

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
  const factor = UNITS.find(({ name }) => name.test(unit))?.centimetres;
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
