import { stripAccents } from '@/lib/shared/text';

/** Each has its explanation under `safety.hints`. */
export type ScamPattern = 'secret' | 'link' | 'bizum' | 'courier' | 'advance' | 'elsewhere';

/** Whole words or phrases, given as regular expressions separated by commas. */
function anyOf(list: string): RegExp {
  return new RegExp(
    `\\b(?:${list
      .trim()
      .split(/\s*,\s*/)
      .join('|')})\\b`,
  );
}

// Words are written as `plain` leaves them: lower case, with no accents or apostrophes.
const ASKING = anyOf(`
  send, give, tell, share, forward, read, need, enter, type, confirm, provide, whats, what is, text,
  (?:pasa|manda|envia|reenvia|dicta|facilita)(?:me\\w*|s|rme\\w*)?, dime\\w*, dame\\w*, dices, das,
  decirme\\w*, darme\\w*, leeme\\w*, necesito, introduce, pon, confirma\\w*, cual es`);
const CODE = anyOf('codes?, codigos?, pin, otp, passwords?, contrasena, claves?');
const HARMLESS_CODE = anyOf(`
  (?:post|postal|zip|door|gate|entry|building|colou?r|paint|product|tracking|model|discount|bar) ?code,
  code (?:for|to|of) the (?:door|gate|building|garage|colou?r|paint),
  codigo (?:postal|del? (?:la )?(?:portal|puerta|garaje|color|pintura|producto|seguimiento|barras))`);
const CODE_BY_TEXT = anyOf(
  'sms, digits?, digitos, cifras, verification, verificacion, verify, verificar',
);
const CARD_DETAILS = anyOf(`
  cvv, cvc, card (?:number|details|info\\w*|data), (?:photo|picture|pic) of (?:your|the) (?:\\w+ )?(?:card|id|passport),
  (?:bank|banking) (?:login|password|credentials), expiry date,
  (?:numero|numeros|datos|digitos|foto|caducidad) de (?:tu |la |su )?tarjeta, foto de (?:tu|su) (?:dni|pasaporte),
  foto del dni, claves? (?:del? (?:tu )?banco|de acceso)`);

const ADDRESS =
  /https?:\/\/|\bwww\.|[a-z0-9-]\.(?:com|net|org|info|es|eu|ly|me|co|io|app|top|xyz|site|online|shop|link|click|store|live|example)\b/;
const LINK = anyOf('links?, enlaces?, url, click, clic, pincha, pulsa, qr, form, formulario');
const MONEY = anyOf(`
  pay\\w*, paid, money, funds, refund, fees?, claim, checkout, verif\\w+, card,
  pag[aoue]\\w*, dinero, cobr\\w+, fondos, reembolso, tasas?, tarjeta`);
const CARRIER = anyOf(`
  courier, dhl, ups, fedex, dpd, gls, seur, mrw, correos, inpost, nacex, evri, royal mail, delivery,
  shipping, parcel, mensajer[oi]a?, transportista, envio, entrega, paquete`);
const SHORTENER = /\b(?:bit\.ly|tinyurl|cutt\.ly|t\.co|is\.gd|rb\.gy)\b/;

const INSTANT_PAYMENT = anyOf(
  'bi[sz]+u[mn]\\w*, paypal, revolut, payment, money, pago, dinero, cobro',
);
const APPROVING = anyOf(`
  requests?, solicitud\\w*, peticion, (?:accept|approve|confirm) (?:it|the), acept(?:a|alo|ala|ar|arlo|arla|es),
  dale a aceptar`);
const REQUEST = anyOf('requests?, solicitud\\w*, peticion, notificacion, notification');
const BIZUM = anyOf('bi[sz]+u[mn]\\w*');
const TO_RECEIVE = anyOf(
  'to (?:receive|get), para (?:recibir|cobrar)\\w*, te (?:llega\\w*|he (?:enviado|mandado|hecho))',
);
const MISTAKE = anyOf(
  'by mistake, accidentally, overpaid, too much, por error, de mas, me he equivocado, sin querer',
);
const GIVING_BACK = anyOf(
  'refund, (?:send|pay|give) (?:\\w+ ){0,3}back, return the, devuelv\\w+, devolver\\w*',
);

const AGENT = anyOf(`
  courier, (?:shipping|delivery|moving|transport) (?:agent|company), (?:my|an) agent, movers?, dhl, ups, fedex, dpd, gls, seur, mrw,
  mensajer[oi]a?, transportista, empresa de (?:transporte|mudanzas|envios?), agente, repartidor`);
const AGENT_STORY = anyOf(`
  insurance, envelope, (?:with|bring) (?:you )?the (?:cash|money), refund\\w*, reimburs\\w+, upfront, in advance, abroad, overseas, cheque,
  (?:el|un|del) seguro, un sobre, con el (?:dinero|efectivo), reembols\\w+, por adelantado, extranjero`);
const UNTRACEABLE = anyOf(`
  western union, moneygram, gift ?cards?, paysafe\\w*, bitcoin, crypto, usdt, friends (?:and|&) family,
  tarjetas? (?:de )?regalo, cripto\\w*, amigos y familia\\w*`);
const UP_FRONT = anyOf('upfront, up front, in advance, por adelantado, por anticipado');

const MESSENGER = anyOf(
  'wh?at?s ?app?\\w*, wh?as+ap+\\w*, guas+ap\\w*, wsp, wpp, wa\\.me, telegram, t\\.me, viber',
);
const MAILBOX = /[\w.]@[a-z0-9-]+\.[a-z]|\b(?:gmail|hotmail|outlook|yahoo|icloud|arroba)\b/;
const BY_MAIL = anyOf(`
  e-?mail me, (?:your|ur|my) e-?mail, (?:by|via|over) e-?mail,
  (?:tu|su|mi) (?:correo|e-?mail|mail), (?:por|al) (?:correo electronico|e-?mail|mail), escribeme (?:al|por) correo`);

function plain(text: string): string {
  return stripAccents(text.normalize('NFKC').toLowerCase())
    .replace(/['’\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ');
}

/** The gravest common scam that a message resembles, in English or Spanish. */
export function scamPatternOf(message: string): ScamPattern | undefined {
  const text = plain(message);
  const has = (...signs: RegExp[]): boolean => signs.some((sign) => sign.test(text));

  if (has(CARD_DETAILS)) return 'secret';
  if (has(CODE) && has(ASKING, CODE_BY_TEXT) && !has(HARMLESS_CODE)) return 'secret';
  if (has(SHORTENER)) return 'link';
  if (has(ADDRESS) && !has(MAILBOX) && has(MONEY, CARRIER)) return 'link';
  if (has(LINK) && has(MONEY, CARRIER)) return 'link';
  if (has(INSTANT_PAYMENT) && has(REQUEST)) return 'bizum';
  if (has(BIZUM) && has(APPROVING) && has(TO_RECEIVE)) return 'bizum';
  if (has(MISTAKE) && has(GIVING_BACK)) return 'bizum';
  if (has(AGENT) && has(AGENT_STORY)) return 'courier';
  if (has(UNTRACEABLE) || (has(UP_FRONT) && has(MONEY))) return 'advance';
  if (has(MESSENGER, MAILBOX, BY_MAIL)) return 'elsewhere';
  return undefined;
}
