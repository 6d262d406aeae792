// A measure may be of a seat, a drawer, the television that fits, or the table with its leaves out.

const PARTS =
  'seats?|seating|arms?|armrests?|drawers?|shelf|shelves|legs?|shades?|bases?|inside|inner|interior|' +
  'internal|openings?|holes?|ceiling|counter|leaf|leaves|cord|cable|chain|footboard|packag\\w+|' +
  'asientos?|brazos?|reposabrazos|respaldo|cajon(?:es)?|baldas?|estantes?|patas?|pantalla|tulipa|' +
  'hueco|techo|cadena';
const OTHER_STATES = 'extend\\w*|expand\\w*|folded|extensible|extendid[ao]|abiert[ao]|plegad[ao]';

const PART_BEFORE = new RegExp(
  `\\b(?:(?<!(?:\\d|two|three|four|five|six)[ -])(?:${PARTS})(?: (?:size|dimensions?|measure\\w*|is|are|miden?|de))*|` +
    `(?:${OTHER_STATES})(?: (?:to|up|a|hasta|mide))*|` +
    `(?:fits?|holds?|accommodates?|cabe|para)(?: \\w+){0,3})[ :(-]*$`,
);
const PART_AS_SUBJECT = new RegExp(
  `^\\W*(?:(?:the|each|el|la|los|las|cada) )?(?:${PARTS}) (?:is|are|measures?|miden?|tienen?)\\b`,
);
const PART_AFTER = new RegExp(
  `^[ (]*(?:(?:to|at|for|of|the|top|when|fully|del?|la|el|al|hasta) )*(?:${PARTS}|${OTHER_STATES}|under|tv)\\b(?! ?(?::|up |\\d))`,
);
/** In `a desk with one drawer, 120 x 60` the measures are still the desk's. */
const HAS_PART = /\b(?:with|without|has|con|sin|tiene)(?: \S+){1,3}[ :(-]*$/;
/** The `back` of a line such as `Back height: 40`. */
const ROW_HEADING = /^\W*(?:[a-z]+ ){0,2}([a-z]+) $/;
const WHOLE =
  /^(?:overall|total|approx|max|product|item|assembled|outer|exterior|top|tablero|the|its|size|dimensi|measure|medidas?|mide|tiene|tamano|la|el|su)/;

/** Whether the words before some measures say that they are not those of the piece with this name. */
export function leadsToPart(lead: string, opensWithAxis: boolean, name: string): boolean {
  const heading = opensWithAxis && ROW_HEADING.exec(lead)?.[1];
  if (heading && !WHOLE.test(heading) && !name.includes(heading)) return true;
  if (PART_AS_SUBJECT.test(lead) && !name.includes(/[a-z]{5,}/.exec(lead)?.[0] ?? lead))
    return true;
  return PART_BEFORE.test(lead) && (opensWithAxis || !HAS_PART.test(lead));
}

/** The same for the words after them. */
export function trailsToPart(sequel: string): boolean {
  return PART_AFTER.test(sequel);
}
