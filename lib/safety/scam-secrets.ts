import { anyOf } from './scam-signs';

const ASKING = anyOf(`
  send, give, tell, share, forward, read, need, enter, type, confirm, provide, screenshot, whats, what is, text,
  (?:pasa|manda|envia|reenvia|dicta|facilita|indica)(?:me\\w*|s|rme\\w*)?, dime\\w*, dame\\w*, dices, das,
  dimel[oa]s?, decirme\\w*, darme\\w*, leeme\\w*, necesito, falta, introduce, pon, confirma\\w*, cual es`);
const CARD = anyOf('card, tarjeta');
const DIGITS = anyOf('digits, numbers, digitos, numeros, cifras');
const CARD_DETAILS = anyOf(`
  cvv, cvc, card (?:number|details|info\\w*|data), expiry date,
  (?:photo|picture|pic) of (?:your|the) (?:\\w+ )?(?:card|id|passport),
  (?:bank|banking) (?:login|password|credentials),
  (?:numero|datos|foto|caducidad) de (?:tu |la |su )?tarjeta,
  foto (?:de [ts]u|del) (?:dni|pasaporte), claves? (?:del? (?:tu )?banco|de acceso)`);

const PASSWORD = anyOf('otp, pass(?:word|code)s?, contrasenas?');
const CODE = anyOf('codes?, codigos?');
// Mostly a shelf's pin, a pin on a map or an Allen key, so they need a further sign.
const KEY = anyOf('pin, claves?');
const READERS_OWN = anyOf('(?:your|ur) (?:code|pin), [ts]us? (?:codigo|pin|claves?)');
const VERIFYING = anyOf('sms, digits?, digitos, cifras, verif(?:ication|y|icacion|icar)');
const FROM_A_SERVICE = anyOf(`
  (?:your|the) (?:banks?|card|phone|mobile), security code, confirmation, one.time, (?:a|the) text, from the message,
  banc[oa], tarjeta, (?:al|tu) (?:movil|telefono), seguridad, confirmacion, un solo uso`);
// The code of some named thing, or one that the writer is giving.
const EVERYDAY_CODE = anyOf(`
  codes? (?:for|on|of|to) the, (?:discount|fire|ikea|buzzer|alarm) code, codigos? del?, allen, \\d{2,}(?! ?(?:min|sec|seg))`);

/** Whether a message, in plain lower case, is after a code, a password or a card's details. */
export function asksForSecret(text: string): boolean {
  const has = (...signs: RegExp[]): boolean => signs.some((one) => one.test(text));

  if (has(CARD_DETAILS) || (has(CARD) && has(DIGITS))) return true;
  if (has(PASSWORD, CODE, KEY) && has(VERIFYING)) return true;
  if (has(CODE, KEY) && has(FROM_A_SERVICE) && has(ASKING, /\?/)) return true;
  if (!has(ASKING)) return false;
  if (has(PASSWORD, READERS_OWN) || (has(DIGITS) && has(FROM_A_SERVICE, VERIFYING))) return true;
  return has(CODE) && !has(EVERYDAY_CODE);
}
