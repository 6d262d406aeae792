import { stripAccents } from '@/lib/shared/text';
import { asksForAdvance } from './scam-advance';
import * as sign from './scam-signs';

/** Each has its explanation under `safety.hints`. */
type ScamPattern =
  'secret' | 'support' | 'link' | 'bizum' | 'courier' | 'advance' | 'account' | 'elsewhere';

function plain(text: string): string {
  return stripAccents(text.normalize('NFKC').toLowerCase())
    .replace(/['’\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ');
}

/** The gravest common scam that a message resembles, in English or Spanish. */
export function scamPatternOf(message: string): ScamPattern | undefined {
  const text = plain(message).replace(sign.HARMLESS, '');
  const has = (...signs: RegExp[]): boolean => signs.some((one) => one.test(text));

  if (has(sign.CARD_DETAILS) || (has(sign.CARD) && has(sign.DIGITS))) return 'secret';
  if (has(sign.CODE) && has(sign.ASKING, sign.CODE_BY_TEXT)) return 'secret';

  const pointsAway = has(sign.LINK) || (has(sign.WEB_ADDRESS) && !has(sign.MAILBOX));
  if (has(sign.SPEAKING_AS_STAFF)) return 'support';
  if (has(sign.YOUR_ACCOUNT, sign.YOUR_ADVERT) && has(sign.ACCOUNT_THREAT, sign.STAFF))
    return 'support';
  if (pointsAway && has(sign.STAFF, sign.YOUR_ACCOUNT)) return 'support';
  if (has(sign.SHORTENER) || (pointsAway && has(sign.MONEY, sign.DELIVERY))) return 'link';
  if (pointsAway && has(sign.OFFICIAL_LOOKING_HOST)) return 'support';

  if (has(sign.BIZUM, sign.PAYMENT) && has(sign.REQUEST)) return 'bizum';
  if (has(sign.BIZUM) && has(sign.APPROVING)) return 'bizum';
  if (has(sign.MISTAKE) && has(sign.GIVING_BACK)) return 'bizum';

  if (has(sign.AGENT) && has(sign.AGENT_STORY)) return 'courier';

  if (asksForAdvance(text)) return 'advance';
  if (has(sign.BANK_ACCOUNT)) return 'account';

  if (has(sign.MESSENGER, sign.MAILBOX, sign.BY_MAIL, sign.LEAVING)) return 'elsewhere';
  if (has(sign.PHONE_NUMBER) && has(sign.WRITING_TO)) return 'elsewhere';
  return undefined;
}
