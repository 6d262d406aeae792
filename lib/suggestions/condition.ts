import { stripAccents } from '@/lib/shared/text';
import { CONDITIONS, type Condition } from '@/lib/shared/vocabulary';

const STATE = '(?:used )?(?:conditions?|shape)';

const PHRASES: Record<Condition, string> = {
  new:
    'brand[ -]new|new in (?:the )?box|never (?:been )?(?:used|opened)|unused|unopened|' +
    '(?:a|sin|por) estrenar|sin (?:usar|abrir)|precintad[oa]s?|(?:totalmente|completamente) nuev[oa]s?',
  'like-new':
    `(?:like|as|almost|nearly|practically)[ -](?:brand[ -])?new|(?:excellent|perfect|mint|pristine) ${STATE}|` +
    '(?:como|casi|practicamente) nuev[oa]s?|seminuev[oa]s?|impecables?|' +
    '(?:perfecto|excelente) estado|perfectas condiciones',
  good: `(?:good|great|nice) ${STATE}|buen estado|buenas condiciones|bien (?:conservad|cuidad)[oa]s?`,
  fair: `(?:fair|ok|okay|decent|acceptable) ${STATE}|well worn|estado (?:aceptable|regular)|bastante (?:usad|desgastad)[oa]s?`,
  'for-parts': 'for (?:parts|spares|repair|restoration)|para (?:piezas|reparar|restaurar)',
};

const ANY_PHRASE = new RegExp(
  CONDITIONS.map((condition) => `\\b(${PHRASES[condition]})\\b`).join('|'),
  'g',
);
/** A phrase after one of these is denied, or is about the past or the future. */
const NOT_NOW =
  /\b(?:not|no|isn.?t|bought|purchased|was|were|paid|costs?|retails?|sells|would|will|compr[eoa]\w*|cost[oa]\w*|estaba|quedaria)\b[^.,;!\n]{0,24}$/;

/** The condition that a text claims. Of two neighbours the humbler, and nothing if they are further apart. */
export function conditionIn(written: string): Condition | undefined {
  const text = stripAccents(written.toLowerCase());
  const ranks = [...text.matchAll(ANY_PHRASE)]
    .filter(({ index }) => !NOT_NOW.test(text.slice(Math.max(0, index - 40), index)))
    .map((match) => match.slice(1).findIndex(Boolean));
  const humblest = Math.max(...ranks);
  return humblest - Math.min(...ranks) <= 1 ? CONDITIONS[humblest] : undefined;
}
