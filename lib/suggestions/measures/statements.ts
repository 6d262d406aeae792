import { plainText } from '../plain-text';
import {
  subjectOfHeading,
  subjectOfLead,
  subjectOfSequel,
  type Context,
  type Subject,
} from './subjects';
import { tokensOf, type Axis, type Length, type Token } from './tokens';

export interface Stated extends Length {
  axis?: Axis;
}

/** Lengths that a text gives together: `120 x 60 x 75 cm`, or `alto: 75`. */
export interface Statement {
  lengths: Stated[];
  subject: Subject;
  /** Whether it names its subject, rather than going on about the last one. */
  opens: boolean;
}

/** How far back the words are read that say what was measured. */
const MOST_CONTEXT = 120;

const SAID_IN_ALL = /\b(?:overall|total|(?:to|at) (?:the )?top)\b/;

/** An adjustable height, such as `60-80` or `de 70 a 120`, is no one measure, nor is the last of `20 and 30`. */
const RANGE = /\d(?:"| ?cm)? ?(?:-|to|a) ?\d+(?![\d/])/;
const ONE_OF_SEVERAL =
  /\d(?:"| ?cm)? (?:and|y|or|o) $|\b(?:adjustable|regulable|ajustable)(?: en| de)? $/;

const QUALIFIED_AXIS =
  /\b(width|length|depth|height|diameter|anch(?:o|ura)|alt(?:o|ura)|largo|longitud|fondo|profundidad|diametro) ((?:[a-z().]+ ){0,5}[a-z().]+) ?([:=]?) ?(?=\d)/g;

const isLength = (token?: Token): token is Token & Length => token?.kind === 'length';

/** Splits at each token that passes the test, and drops it. */
function splitAt(tokens: Token[], isCut: (token: Token) => boolean): Token[][] {
  const pieces: Token[][] = [[]];
  for (const token of tokens) {
    if (isCut(token)) pieces.push([]);
    else pieces.at(-1)?.push(token);
  }
  return pieces.filter((piece) => piece.length > 0);
}

/** Gives each length of `W 30 D 20`, `30 wide 20 deep` or `30` its axis. */
function paired(cell: Token[]): Stated[] {
  const hasColon = cell.some(({ kind }, at) => kind === 'colon' && cell[at - 1]?.kind === 'axis');
  const tokens = cell.filter(({ kind }) => kind !== 'colon');
  const opening = tokens.findIndex(isLength);
  // In `tall 30 wide` the first word is only an adjective.
  const isPrefixed = hasColon || (opening > 0 && (opening > 1 || isLength(tokens.at(-1))));
  return tokens.flatMap((token, at) => {
    const neighbour = tokens[isPrefixed ? at - 1 : at + 1];
    const axis = neighbour?.kind === 'axis' ? neighbour.axis : undefined;
    if (!isLength(token)) return [];
    // The 2 of `set of 2 120 x 60`.
    const isStray = at === 0 && !axis && !token.scale && isLength(tokens[1]);
    return isStray ? [] : { ...token, axis };
  });
}

/** The order that `(L x W x H)` or `ancho x alto x fondo` announces. */
function legendIn(text: string): Axis[] | undefined {
  const tokens = tokensOf(text.replace(/\b[lwdh]{3}\b/g, (axes) => [...axes].join('x')));
  const isLegend = (run: Token[]): boolean => run.some(({ kind }) => kind === 'by');
  return splitAt(tokens, ({ kind }) => kind !== 'axis' && kind !== 'by')
    .filter(isLegend)
    .map((run) => run.flatMap((token) => (token.kind === 'axis' ? token.axis : [])))
    .find((axes) => axes.length > 1);
}

function lengthsOf(phrase: Token[], legend?: Axis[]): Stated[] {
  const cells = splitAt(phrase, ({ kind }) => kind === 'by').map(paired);
  const lengths = cells.flat();
  const hasSeveral = cells.filter((cell) => cell.length > 0).length > 1;
  const followsLegend = hasSeveral && legend?.length === lengths.length;
  if (followsLegend && lengths.filter(({ axis }) => axis).length < 2) {
    return lengths.map((length, at) => ({ ...length, axis: legend[at] }));
  }
  // `2 deep drawers` and `4 tall stools` count things.
  const isCount = ({ scale, written }: Length): boolean => !scale && /^\d$/.test(written);
  return hasSeveral ? lengths : lengths.filter((length) => length.axis && !isCount(length));
}

/** `Altura del asiento: 45` becomes `del asiento altura: 45`, as English would have it. */
function withAxesLast(text: string): string {
  return text.replace(
    QUALIFIED_AXIS,
    (all: string, axis: string, words: string, colon: string, at: number) => {
      const isSuffix = !colon && /\d[^\d,;.\n]{0,8}$/.test(text.slice(Math.max(0, at - 9), at));
      const kinds = tokensOf(words).map(({ kind }) => kind);
      const isQualifier = kinds.includes('word') && kinds.every((kind) => kind === 'word');
      return isQualifier && !isSuffix ? `${words} ${axis}: ` : all;
    },
  );
}

/** Lengths with the words around them. */
interface Phrase {
  lengths: Stated[];
  /** The words since the last lengths. */
  lead: string;
  written: string;
  sequel: string;
  /** Whether it is one length after its axis: `height 45`. */
  isRow: boolean;
}

function phrasesIn(text: string): Phrase[] {
  const legend = legendIn(text);
  let last = 0;
  return splitAt(tokensOf(text), ({ kind }) => kind === 'word' || kind === 'pause').flatMap(
    (run) => {
      const lengths = lengthsOf(run, legend);
      if (lengths.length === 0) return [];
      const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
      const lead = text.slice(Math.max(last, start - MOST_CONTEXT), start);
      last = end;
      const isVariable =
        ONE_OF_SEVERAL.test(lead) || RANGE.test(lead.slice(-8) + text.slice(start, end + 6));
      if (lengths.length === 1 && isVariable) return [];
      const isRow = run[0]?.kind === 'axis' && lengths.length === 1;
      return {
        lengths,
        lead,
        written: text.slice(start, end),
        sequel: text.slice(end, end + 40),
        isRow,
      };
    },
  );
}

const isProduct = (lengths: Stated[]): boolean => lengths.filter(({ axis }) => !axis).length > 1;

/** What the rest of a sentence is about, once a phrase of it has named a subject. */
function carriedOn(subject: Subject, { lengths, lead, isRow }: Phrase): Subject | undefined {
  // `Seat: 40 wide, 45 deep` is all about the seat, but `seat height 45, width 80` is not.
  if (isRow && lengths[0]?.axis === 'height' && !/:\s*$/.test(lead)) return undefined;
  // After `for a mattress of 90 x 190`, more measures may be the bed's own.
  return subject === 'other' && isProduct(lengths) ? 'possible' : subject;
}

/** The measures that a text gives, in order, each with what it is of. */
export function statementsIn(text: string, context: Context): Statement[] {
  const statements: Statement[] = [];
  let [ofBlock, ofSentence]: (Subject | undefined)[] = [];
  for (const phrase of phrasesIn(withAxesLast(plainText(text)))) {
    const { lengths, lead, written, sequel, isRow } = phrase;
    const heading = lead
      .split('\n')
      .slice(0, -1)
      .findLast((line) => /[a-z]/.test(line));
    if (heading ?? lead.includes('\n\n')) ofBlock = subjectOfHeading(heading ?? '', context);
    if (/[\n.!?;]/.test(lead)) ofSentence = undefined;

    const named = subjectOfLead(lead, context, isRow && written.includes(':'));
    // `41 deep (78 with the flap down)` gives a side again, in another state.
    const isAside = statements.length > 0 && lead.trim() === '(';
    const led = named ?? ofSentence ?? ofBlock ?? 'piece';
    const isInAll =
      (named ?? ofBlock ?? 'piece') === 'piece' && SAID_IN_ALL.test(written + sequel.slice(0, 12));
    const trailed = subjectOfSequel(sequel, lengths.length, context);
    const plain = isInAll ? 'outer' : isAside ? 'possible' : led;
    const subject = plain === 'other' ? plain : (trailed ?? plain);
    const previous = statements.at(-1);
    // `120 x 170 and 160 x 230` are two pieces, and neither is the piece.
    if (
      previous &&
      isProduct(previous.lengths) &&
      isProduct(lengths) &&
      /^ (?:and|y|or|o) $/.test(lead)
    ) {
      previous.subject = 'other';
      continue;
    }
    statements.push({ lengths, subject, opens: !!named || previous?.subject !== subject });
    if (named) ofSentence = carriedOn(named, phrase);
  }
  return statements;
}
