import {
  isCalled,
  lastClausesOf,
  mentionIn,
  topicOf,
  type Advertised,
  type Mention,
} from '../mentions';

/**
 * Whether some measures are the piece's. `outer` ones are said to be of the whole of it. What is
 * `likely` or `possible` is believed only when it has the piece's usual shape.
 */
export type Subject = 'outer' | 'piece' | 'likely' | 'possible' | 'other';

const PACKED =
  'packag\\w+|packed|packing|parcel|box(?:ed)?|carton|shipping|dismantled|disassembled|rolled|' +
  'embal\\w+|empaquetad[oa]|paquetes?|bultos?|cajas?|envio|desmontad[oa]|enrollad[oa]';
const INSIDE =
  'inside|inner|interior(?:es)?|intern(?:al|[oa]s?)|usable|util(?:es)?|openings?|holes?';
const AROUND =
  'gap|space|alcove|clearance|doorway|ceilings?(?! (?:li|lamp|fan))|counter|lift(?! (?:up|top|chair))|van|boot|' +
  'huecos?|espacio|(?<!de )techos?|ascensor|furgoneta|maletero|mido|' +
  '(?<=^\\W*(?:el|la) )(?:pasillo|escalera)';
const DAMAGE =
  'scratch|stain|crack|dent|tear(?! drop)|rip|scuff|burn|aranazo|mancha|raya|grieta|raja|golpe|quemadura';
const CHANGED =
  'exten(?:ded|ds|ding to|dable to)|expand(?:ed|s|able to)|folded|folds|reclined|' +
  'extendid[oa]|extensible (?:a|hasta)|se (?:extiende|alarga)|plegad[oa]|reclinad[oa]|' +
  'up to|hasta(?! el (?:borde|respaldo))|as a bed|(?:como|en) cama';
const WITH_LEAVES =
  /\bwith (?:\w+ ){0,2}(?:(?:lea(?:f|ves)|flaps?) (?:up|in|installed|down)|extension)/;
const ELSEWHERE = new RegExp(`\\b(?:${PACKED}|${INSIDE}|${AROUND}|${DAMAGE}|${CHANGED})\\b`, 'g');

const OPENED = /\b(?:open(?:ed|s)?|abiert[oa]|se abre)\b/;
const OUTER =
  /\b(?:outt?er|outside|extern(?:al|[oa]s?)|exterior(?:es)?|assembled|montad[oa]|framed|enmarcad[oa]|(?:with|including|con) (?:the |el )?(?:frame|marco)(?! (?:de|of)\b))\b/;
const IN_ALL = /\b(?:overall|total(?:es)?|whole)\b/;
/** The piece less a part is still most of the piece. */
const WITHOUT = /\b(?:without|no|sin)(?: (?:the|contar|el|la|l[ao]s))* [a-z]+/g;
const SENTENCE_SUBJECT =
  /^\W*(?:the|each|el|la|los|las|cada)\b.*?(?=\b(?:is|are|has|es|son|esta|tiene)\b|$)/;
/** What the piece holds, suits or passes through. */
const SUITS =
  /\b(?:fits?|holds?|takes|suits?|accommodates?|needs?|requires?|through|cabe\w*|admite|necesita|pasa|busco|cambio|(?:for|para) (?:an?|our|my|un[oa]?s?|mi|nuestr[oa]))(?: (?!measure|dimensi)\S+){0,6} ?$/;
const FOR = /\b(?:for|para)\b/;
const MEASURE_OF = /\b(?:medidas?|dimension(?:e?s)?|measurements?|size|tamano)\b/;
/** `The bracket is`, `medidas del dosel`: something is named, though no list has it. */
const NAMES_SOMETHING =
  /^\W*(?:the|each|my|our|el|la|los|las|cada|mi) (?!medi|dimensi|measure|size|tamano|un[oa]|one)[a-z]+ (?:is|are|measures?|miden?|es|son)\b|\b(?:medidas?|dimensiones) del? (?!la pieza)/;
/** The unknown word of a row such as `Crown height: 14`. */
const ROW_QUALIFIER =
  /\b(?!(?:ap?prox|max|dimensi|measure|medida|size|tamano|mide|tiene|cm|centim|the|its|la|el|su|un|de)[a-z]* $)[a-z]+ $/;
/** The top of a chair's back or of a lamp's shade is the piece's, as is a width from arm to arm. */
const TO_THE_TOP =
  /\b(?:(?:(?:floor|base) )?(?:to|at) (?:the )?top(?: of (?:the )?(?!seat)\w+)?|(\w+) to \1\b)/g;

const OF_MENTION: Record<Mention, [named: Subject, attached: Subject]> = {
  piece: ['piece', 'piece'],
  body: ['likely', 'likely'],
  part: ['possible', 'possible'],
  extra: ['other', 'possible'],
  thing: ['other', 'possible'],
};

export interface Context extends Advertised {
  /** An open folding table is its true size, and an open sofa bed is not. */
  isUsedOpen: boolean;
}

function isElsewhere(words: string, context: Context): boolean {
  if ([...words.matchAll(ELSEWHERE)].some(([word]) => !isCalled(word, context))) return true;
  return !context.isUsedOpen && OPENED.test(words);
}

/** What a clause says that the measures after it are of. Nothing if it names nothing. */
function subjectOfClause(written: string, context: Context): Subject | undefined {
  const clause = written.replace(TO_THE_TOP, '');
  const [own = '', ...uses] = clause.replace(WITHOUT, '').split(FOR);
  if (isElsewhere(clause, context) || SUITS.test(clause)) return 'other';
  if (uses.some((use) => mentionIn(use, context))) return 'other';
  const { mention, isAttached } = topicOf(own, context);
  if (WITH_LEAVES.test(own)) return 'likely';
  if (isAttached && IN_ALL.test(own)) return 'outer';

  const subject = mention && OF_MENTION[mention][Number(isAttached)];
  if (subject === 'possible' && /\b(?:each|cada)\b/.test(own)) return 'other';
  if (subject === 'possible' || subject === 'other') return subject;
  if (OUTER.test(own) || IN_ALL.test(own)) return 'outer';
  if (clause.search(WITHOUT) >= 0) return 'likely';
  return subject ?? (NAMES_SOMETHING.test(own) ? 'possible' : undefined);
}

/** The same for a whole lead: in `the seat is soft and measures`, the sentence's subject counts. */
export function subjectOfLead(lead: string, context: Context, isRow: boolean): Subject | undefined {
  const clauses = lastClausesOf(lead);
  const [first = '', last = ''] = [clauses[0], clauses.at(-1)];
  const named = subjectOfClause(last, context);
  if (named) return named;
  if (isRow && ROW_QUALIFIER.test(last.replace(TO_THE_TOP, ''))) return 'possible';
  const opening = /^\s*it\b/.test(last) ? undefined : SENTENCE_SUBJECT.exec(first)?.[0];
  const earlier = opening && subjectOfClause(opening, context);
  return earlier === 'other' || earlier === 'possible' ? 'possible' : undefined;
}

/** The subject of the lines under one such as `Mattress:` or `Medidas del embalaje`. */
export function subjectOfHeading(line: string, context: Context): Subject | undefined {
  const heading = lastClausesOf(line).at(-1) ?? '';
  const words = heading.match(/[a-z]+/g)?.length ?? 0;
  const isHeading = words <= 6 && (/:\s*$/.test(heading) || MEASURE_OF.test(heading));
  return isHeading ? subjectOfClause(heading, context) : undefined;
}

const SEQUEL =
  /^ ?(\()?(?:(?:to|at|for|of|the|each|when|once|fully|del?|la|el|al|en|cada|por|para|una vez) )*([a-z]+(?: [a-z]+){0,3})(\s*[:=\d])?/;

/** What the words after some measures say that they are of: `a 70 cm wide door`. */
export function subjectOfSequel(
  written: string,
  count: number,
  context: Context,
): Subject | undefined {
  const [, isBracketed, words = '', opensNext] =
    SEQUEL.exec(written.replace(TO_THE_TOP, '.')) ?? [];
  if (opensNext) return undefined;
  const [word = ''] = words.split(' ');
  if (isElsewhere(isBracketed ? words : word, context)) return 'other';
  if (word === 'with') return WITH_LEAVES.test(words) ? 'likely' : undefined;
  if (mentionIn(words, context) === 'piece') return undefined;
  if (/^(?:under|from .*seat)/.test(words)) return 'other';
  const mention = mentionIn(word, context);
  const isPart = mention === 'part' && word !== 'glass' && (count < 3 || !!isBracketed);
  return isPart || mention === 'extra' || mention === 'thing' ? 'other' : undefined;
}
