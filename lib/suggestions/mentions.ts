// An advert also speaks of its piece's seat, of the mattress that comes with it, and of the new one.
import { subjectOf } from '@/lib/search/text/subject';
import { shapeOf, type Shape } from './measures/shapes';
import { plainText } from './plain-text';
import { kindsOf, thingOf } from './things';

/** The piece that an advert sells. */
export interface Advertised {
  /** Glossary ids, the most exact first. */
  kinds: string[];
  shape?: Shape;
  /** What its name calls it. In `drawer unit`, a drawer is no mere part. */
  called: string;
}

/**
 * - `body`: most of the piece, as its frame or top is, or a looser name for it.
 * - `part`: a lesser part.
 * - `extra`: what may come with it, and is replaced when it wears out.
 * - `thing`: another piece.
 */
export type Mention = 'piece' | 'body' | 'part' | 'extra' | 'thing';

const NOUNS = {
  body: 'frames?|tops?|tabletop|worktop|carcass|structure|face|dial|esfera|marco|estructura|tablero|tapa|encimera|armazon',
  part:
    'seats?|seating|backs?|backrest|arms?|armrests?|headrest|footrest|drawers?|shelf|shelves|doors?|' +
    'legs?|feet|bases?|stand|plinth|lea(?:f|ves)|flaps?|extensions?|lid|panels?|sections?|modules?|' +
    'cubes?|compartments?|glass(?! (?:\\w+ )?(?:table|desk|cabinet|lamp|vase))|headboard|footboard|pile|fringes?|pole|rods?|rails?|pot|chaise|' +
    '(?<!both |all )pieces|neck|rim|image|aperture|roof|tiers?|steps?|tubes?|' +
    'asientos?|respaldos?|brazos?|reposa\\w+|cajon(?:es)?|baldas?|estantes?|puertas?|patas?|pie|' +
    'soporte|peana|alas?|hojas?|modulos?|cubos?|cubeta|cristal(?:es)?|luna|lienzo|cabecero|piecero|' +
    'pelo|flecos|boca|mastil|barra|maceta|piezas|cuello|tronco|imagen|tejado|peldanos?|tubos?',
  extra:
    '(?:slip)?covers?|cushions?|pillows?|pads?|mattress(?:es)?|topper|(?:lamp)?shades?|bulbs?|cords?|' +
    'cables?|flex|chain|plug|wiring|batter(?:y|ies)|charger|remote|motor|pump|blades?|wheels?|tyres?|' +
    'castors?|handles?|knobs?|hinges?|slats?|springs?|foam|upholstery|canopy|tvs?|televisions?|' +
    'fundas?|cojin(?:es)?|almohadas?|colchon(?:es|etas?)?|pantallas?|tulipas?|bombillas?|cadena|' +
    'enchufe|instalacion|baterias?|pilas|cargador|mando|bomba|cuchillas?|ruedas?|tirador(?:es)?|' +
    'pomos?|bisagras?|laminas|muelles|espuma|tapiceria|tapizado|lonas?|teles?|televisor(?:es)?',
};
const NOUN = new RegExp(
  Object.entries(NOUNS)
    .map(([mention, words]) => `\\b(?<${mention}>${words})\\b`)
    .join('|'),
  'g',
);
/** A desk is also `the table`, and an armchair `the chair`. */
const LOOSE_NAMES = ['table', 'chair', 'cabinet', 'picture', 'lamp'];
const WHOLE = /\b(?:unit|piece|item|product|whole|mueble|pieza|producto|articulo)\b/;
/** In these a part only describes the piece: `3 drawer chest`, `high back chair`, `de dos puertas`. */
const DESCRIPTIVE = /\b(?:\d|two|three|four|five|six|dos|tres|cuatro|cinco|seis|high|low|de)[ -]$/;

export function advertisedIn(name: string, description = ''): Advertised {
  const [opening = ''] = description.split(/[\n.,\d]/);
  const thing = thingOf(name) ?? thingOf(opening);
  const kinds = kindsOf(thing);
  return { kinds, shape: shapeOf(kinds), called: plainText(thing?.words.join(' ') ?? name) };
}

export function isCalled(word: string, { called }: Advertised): boolean {
  return ` ${called}`.includes(` ${word.replace(/(?:f|ves|e?s)$/, '')}`);
}

function mentionOfKinds(kinds: string[], advertised: Advertised): Mention | undefined {
  const [[kind], [own]] = [kinds, advertised.kinds];
  if (!kind) return undefined;
  if (advertised.kinds.includes(kind) || (own && own !== 'furniture' && kinds.includes(own))) {
    return 'piece';
  }
  const shape = shapeOf(kinds);
  // The glossary also has stars, leaves and cats, which are only what a piece looks like.
  if (!shape) return undefined;
  if (own && shape.family !== advertised.shape?.family) return 'thing';
  return LOOSE_NAMES.includes(kind) ? 'piece' : 'body';
}

/** What a phrase of `plainText` is about, if it names anything. */
export function mentionIn(phrase: string, advertised: Advertised): Mention | undefined {
  const { thing } = subjectOf(phrase);
  const named = mentionOfKinds(kindsOf(thing), advertised);
  const isName = (noun: string): boolean =>
    ((named === 'piece' || !advertised.shape) && isCalled(noun, advertised)) ||
    (!!named && !!thing && thing.words.length > 1 && thing.words.includes(noun));
  const noun = [...phrase.matchAll(NOUN)].find(
    ({ 0: word, index }) =>
      !isName(word) && !(named === 'piece' && DESCRIPTIVE.test(phrase.slice(0, index))),
  );
  if (!noun) return named ?? (WHOLE.test(phrase) ? 'piece' : undefined);
  const mention = (['body', 'part', 'extra'] as const).find((one) => noun.groups?.[one]);
  const isThingsBody = named === 'thing' && mention === 'body' && !thing?.words.includes(noun[0]);
  return isThingsBody ? named : mention;
}

/** What follows one of these is something that the piece has or comes with. */
export const WITH =
  /\b(?:with(?:out)?|w\/|has|have|includ\w+|incl|plus|also|throw in|con|sin|tienen?|llevan?|inclu[iy]\w+|regalo|tambien)(?!\w)|\+/;

const COUNTED = /(?<!the |l[ao]s )\b(?:[2-9]|two|three|four|six|dos|tres|cuatro|seis) [a-z]/;

interface Topic {
  mention?: Mention;
  /** Whether it is only named in passing, as the drawer of `a desk with a drawer`. */
  isAttached: boolean;
}

/** The last thing that a clause names. */
export function topicOf(clause: string, advertised: Advertised): Topic {
  const mentions = clause.split(WITH).map((phrase) => mentionIn(phrase, advertised));
  const at = mentions.findLastIndex(Boolean);
  return { mention: mentions[at], isAttached: at > 0 || COUNTED.test(clause) };
}

const CLAUSE_BREAK = /[,;]|\s[-–—/|]\s|\b(?:and|but|y|pero|aunque)\b|\b(?=it(?:'s)?\b)/;

/** The clauses of the sentence that a text ends in. */
export function lastClausesOf(text: string): string[] {
  const start = [...text.matchAll(/[\n!?•]|\.(?!\d)(?<!\b(?:aprox|approx|max|incl)\.)/g)].at(-1);
  return text.slice(start ? start.index + 1 : 0).split(CLAUSE_BREAK);
}
