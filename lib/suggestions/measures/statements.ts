import { trailsToPart, leadsToPart } from './parts';
import { plainText, tokensOf, type Axis, type Length, type Token } from './tokens';

export interface Stated extends Length {
  axis?: Axis;
}

/** Lengths that a text gives together: `120 x 60 x 75 cm`, or `alto: 75`. */
export interface Statement {
  lengths: Stated[];
  /** The words of its sentence that come before it, which may say what was measured. */
  lead: string;
}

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
  const isProduct = cells.filter((cell) => cell.length > 0).length > 1;
  const followsLegend = isProduct && legend?.length === lengths.length;
  if (followsLegend && lengths.filter(({ axis }) => axis).length < 2) {
    return lengths.map((length, at) => ({ ...length, axis: legend[at] }));
  }
  // `2 deep drawers` and `4 tall stools` count things.
  const isCount = ({ scale, written }: Length): boolean => !scale && /^\d$/.test(written);
  return isProduct ? lengths : lengths.filter((length) => length.axis && !isCount(length));
}

/** What a text says of whole pieces, in order. Seats, drawers and what fits inside are left out. */
export function statementsIn(written: string, name: string): Statement[] {
  const text = plainText(written);
  const legend = legendIn(text);
  const statements: Statement[] = [];
  for (const run of splitAt(tokensOf(text), ({ kind }) => kind === 'word')) {
    let isAboutPart = false;
    let last = 0;
    for (const phrase of splitAt(run, ({ kind }) => kind === 'pause')) {
      const [start, end] = [phrase[0]?.start ?? 0, phrase.at(-1)?.end ?? 0];
      const lead =
        /(?:[^\n.!;]|\.\d)*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0] ?? '';
      // `Seat: 40 wide, 45 deep` is all about the seat, until its line ends.
      if (last === 0 || text.slice(last, start).includes('\n')) {
        isAboutPart = leadsToPart(lead, phrase[0]?.kind === 'axis', plainText(name));
      }
      last = end;
      const lengths = lengthsOf(phrase, legend);
      const isQualified = lengths.length < 3 && trailsToPart(text.slice(end, end + 40));
      if (lengths.length > 0 && !isAboutPart && !isQualified) statements.push({ lengths, lead });
    }
  }
  return statements;
}
