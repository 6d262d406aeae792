import { plainText } from '../plain-text';
import { tokensOf, type Axis, type Length, type Token } from './tokens';

export interface Stated extends Length {
  axis?: Axis;
}

/** Lengths that a text gives together, `120 x 60 x 75 cm` or `alto: 75`, with their context. */
export interface Phrase {
  lengths: Stated[];
  /** The words since the last lengths. */
  lead: string;
  written: string;
  sequel: string;
  /** Whether it is one length after its axis: `height 45`. */
  isRow: boolean;
}

/** How far back the words are read that say what was measured. */
const MOST_CONTEXT = 120;

/** An adjustable height, such as `60-80` or `de 70 a 120`, is no one measure, nor is the last of `20 and 30`. */
const RANGE = /\d(?:"| ?cm)? ?(?:-|to|a) ?\d+(?![\d/])/;
const ONE_OF_SEVERAL =
  /\d(?:"| ?cm)? (?:and|y|or|o) $|\b(?:adjustable|regulable|ajustable)(?: en| de)? $/;

const QUALIFIED_AXIS =
  /\b(width|length|depth|height|diameter|anch(?:o|ura)|alt(?:o|ura)|largo|longitud|fondo|profundidad|diametro) ((?:[a-z().]+ ){0,5}[a-z().]+) ?([:=]?) ?(?=\d)/g;

/** As in `120 x 60`, which names no axis. */
export const isProduct = (lengths: Stated[]): boolean =>
  lengths.filter(({ axis }) => !axis).length > 1;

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

export function phrasesIn(advert: string): Phrase[] {
  const text = withAxesLast(plainText(advert));
  const legend = legendIn(text);
  const runs = splitAt(tokensOf(text), ({ kind }) => kind === 'word' || kind === 'pause');
  let last = 0;
  return runs.flatMap((run) => {
    const lengths = lengthsOf(run, legend);
    const first = run.find(({ kind }) => kind !== 'colon');
    if (!first || lengths.length === 0) return [];
    const end = run.at(-1)?.end ?? 0;
    const lead = text.slice(Math.max(last, first.start - MOST_CONTEXT), first.start);
    const [written, sequel] = [text.slice(first.start, end), text.slice(end, end + 40)];
    last = end;

    const isLone = lengths.length === 1;
    const isRange = RANGE.test(lead.slice(-8) + written) || /^ (?:to|a) \d/.test(sequel);
    if (isLone && (isRange || ONE_OF_SEVERAL.test(lead))) return [];
    return { lengths, lead, written, sequel, isRow: isLone && first.kind === 'axis' };
  });
}
