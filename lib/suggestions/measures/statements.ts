import { isProduct, phrasesIn, type Phrase, type Stated } from './phrases';
import {
  subjectOfHeading,
  subjectOfLead,
  subjectOfSequel,
  type Context,
  type Subject,
} from './subjects';

/** A phrase's lengths, and what they are of. */
export interface Statement {
  lengths: Stated[];
  subject: Subject;
  /** Whether it names its subject, rather than going on about the last one. */
  opens: boolean;
}

const SAID_IN_ALL = /\b(?:overall|total|(?:to|at) (?:the )?top)\b/;

/** What the rest of a sentence is about, once a phrase of it has named a subject. */
function carriedOn(subject: Subject, { lengths, lead, isRow }: Phrase): Subject | undefined {
  // `Seat: 40 wide, 45 deep` is all about the seat, but `seat height 45, width 80` is not.
  if (isRow && lengths[0]?.axis === 'height' && !/:\s*$/.test(lead)) return undefined;
  // After `for a mattress of 90 x 190`, more measures may be the bed's own.
  return subject === 'other' && isProduct(lengths) ? 'possible' : subject;
}

/** `120 x 170 and 160 x 230` are two pieces, and neither is the piece. */
function isAlternative({ lengths, lead }: Phrase, previous: Statement): boolean {
  return isProduct(previous.lengths) && isProduct(lengths) && /^ (?:and|y|or|o) $/.test(lead);
}

/** The measures that a text gives, in order, each with what it is of. */
export function statementsIn(text: string, context: Context): Statement[] {
  const statements: Statement[] = [];
  let [ofBlock, ofSentence]: (Subject | undefined)[] = [];
  for (const phrase of phrasesIn(text)) {
    const { lengths, lead, written, sequel, isRow } = phrase;
    const previous = statements.at(-1);
    if (previous && isAlternative(phrase, previous)) {
      previous.subject = 'other';
      continue;
    }
    const linesAbove = lead.split('\n').slice(0, -1);
    const heading = linesAbove.findLast((line) => /[a-z]/.test(line));
    if (heading ?? lead.includes('\n\n')) ofBlock = subjectOfHeading(heading ?? '', context);
    if (/[\n.!?;]/.test(lead)) ofSentence = undefined;

    const named = subjectOfLead(lead, context, isRow && written.includes(':'));
    const said = named ?? ofBlock ?? 'piece';
    let subject = named ?? ofSentence ?? said;
    // `41 deep (78 with the flap down)` gives a side again, in another state.
    if (previous && lead.trim() === '(') subject = 'possible';
    if (said === 'piece' && SAID_IN_ALL.test(written + sequel.slice(0, 12))) subject = 'outer';
    if (subject !== 'other') subject = subjectOfSequel(sequel, lengths.length, context) ?? subject;

    statements.push({ lengths, subject, opens: !!named || previous?.subject !== subject });
    if (named) ofSentence = carriedOn(named, phrase);
  }
  return statements;
}
