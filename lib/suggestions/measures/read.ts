import { languageOf } from '@/lib/search/text/language';
import { CM_PER, MAX_CM } from '@/lib/shared/measures';
import { allKindsIn, kindsOf } from '../things';
import { shapeOf } from './shapes';
import { sidesOf, type Measures } from './sides';
import { statementsIn, type Stated, type Statement } from './statements';
import { inCentimetres } from './units';

/** With more sets of measures than this, an advert is a list of things. */
const MOST_SETS = 4;

interface MeasureSet {
  lengths: Stated[];
  /** What the words before its measures call it, as glossary ids. */
  kinds: string[];
}

/** `The table` may be the coffee table, and so may what has no name. */
function mayBe([kind]: string[], thing: string[]): boolean {
  return !kind || thing.includes(kind);
}

/** Whether more lengths can only be of another piece, because they give a side again. */
function clash(known: Stated[], more: Stated[]): boolean {
  const isWhole = (lengths: Stated[]): boolean =>
    new Set(lengths.map(({ axis }, at) => axis ?? at)).size >= 3;
  const isGiven = ({ axis }: Stated): boolean =>
    known.some((one) => (axis ? one.axis === axis : one.axis !== 'height'));
  return isWhole(known) || isWhole(more) || more.some(isGiven);
}

function givesTwoSides({ lengths }: MeasureSet): boolean {
  return lengths.length > 1 || lengths[0]?.axis === 'diameter';
}

function measureSetsOf(statements: Statement[], advertised: string[]): MeasureSet[] {
  const pieces: MeasureSet[] = [];
  for (const { lengths, lead } of statements) {
    const [last, named] = [pieces.at(-1), kindsOf(lead)];
    const kinds = shapeOf(named) ? named : [];
    const isSame = last && mayBe(kinds, last.kinds.length > 0 ? last.kinds : advertised);
    if (isSame && !clash(last.lengths, lengths)) last.lengths.push(...lengths);
    else pieces.push({ lengths: [...lengths], kinds });
  }
  return pieces;
}

/** Only English is ever written in inches. */
function scalesFor(text: string): number[] {
  const { cm, m, mm, inch, foot } = CM_PER;
  if (/\d ?cms?\b/i.test(text) || languageOf(text) !== 'en') return [cm, m, mm];
  return /\d ?(["”″]|inch)|\$/i.test(text) ? [inch, foot] : [cm, inch, foot];
}

function rounded({ widthCm, depthCm, heightCm }: Measures): Measures {
  const given = Object.entries({ widthCm, depthCm, heightCm }).flatMap(([side, cm = 0]) =>
    cm >= 0.1 && cm <= MAX_CM ? [[side, Math.round(cm * 10) / 10] as const] : [],
  );
  return Object.fromEntries(given);
}

interface Texts {
  name?: string;
  description: string;
  /** Centimetres to the unit, when something outside the text says which it is in. */
  scale?: number;
}

/** The measures of the piece that an advert is about, as far as its words leave no doubt. */
export function measuresIn({ name = '', description, scale }: Texts): Measures {
  const advertised = allKindsIn(name);
  const described = measureSetsOf(statementsIn(description, name), advertised);
  if (described.length > MOST_SETS) return {};
  const candidates = [
    ...described.filter(({ kinds }) => mayBe(kinds, advertised)),
    ...measureSetsOf(statementsIn(name, name), advertised),
  ];
  const piece = [...candidates, ...described].find(givesTwoSides) ?? candidates[0];
  if (!piece) return {};

  const shape = shapeOf(piece.kinds) ?? shapeOf(kindsOf(name));
  const scales = scale ? [scale] : scalesFor(`${name}\n${description}`);
  return rounded(sidesOf(inCentimetres(piece.lengths, { shape, scales }), shape?.stance));
}
