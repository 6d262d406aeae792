import { anyOf, BIZUM, MONEY } from './scam-signs';

const UNTRACEABLE = anyOf(`
  western union, moneygram, gift ?cards?, paysafe\\w*, bitcoin, crypto, usdt, friends (?:and|&) family,
  tarjetas? (?:de )?regalo, cripto\\w*, amigos y familia\\w*`);

// "Adelantar" also moves a date, so it counts only with money as its object.
const UP_FRONT = anyOf(`
  (?:pay\\w*|paid|money|cash|transfer|bi[sz]um|half|\\d+)\\S*(?: \\S+){0,4} (?:up ?front|in advance),
  (?:up ?front|advance) (?:pay\\w*|fee), por (?:adelantado|anticipado), previo pago,
  pago (?:previo|anticipado|adelantado),
  adelant[ae]\\w* (?:\\d+(?! ?(?:\\d|min|hora|dia|h\\b))|(?:el|algo de|un|la) (?:dinero|pago|importe|envio|mitad|bi[sz]um))`);
// A "señal" is also a scratch, a road sign and a phone's reception.
const DEPOSIT = anyOf(`
  (?:a|the|\\d+|euros?|small|tenner|fiver) deposit(?! (?:slot|box)), deposit (?:is|of|first|required), (?:holding|reservation|booking) fee,
  pre-?pay\\w*, put down \\W?\\d+, \\d+\\S* down (?:today|now), (?:una|de) fianza, (?:como|\\d+\\S*(?: euros)? de) reserva, sin (?:una )?senal no, (?:un|de) (?:anticipo|adelanto), paga y senal, (?:de|como) senal,
  senal (?:de \\d+|por (?:bi[sz]um|transferencia)|para (?:reserv|guard|apart)\\w+),
  (?:pido|necesito|deja\\w*|paga\\w*|manda\\w*|envia\\w*|ingresa\\w*) (?:una|la) senal`);

const REMOTE_PAYMENT = anyOf(`
  (?:a|the|by|bank|you) transfer, (?:transfer|wire) (?:me|the (?:money|\\d+)|\\d+), paypal, revolut,
  transferencia, transfier\\w+, ingres(?:o|a|as|es|ame|ar)`);
// Requests for the reader to pay, unlike "I paid" and "te pago".
const PAYING = anyOf(`
  (?<!\\b(?:i|ill|id|we|i (?:will|can|could)|(?:can|do|shall) i) )pay, payment, funds, (?:the|your) money (?:is|arrives),
  money first, send (?:me )?(?:the money|\\W?\\d+(?! ?(?:\\d|more|photo|pic))),
  (?:pag|abon)(?:a|as|u?es|a(?:me|l[oa]|mel[oa])), (?:que|debes) (?:pagar|abonar)\\w*, el pago,
  (?:llegue|reciba|tenga|primero) el dinero, (?:manda|envia|pasa)(?:me|s) (?:el dinero|\\d+(?! ?(?:\\d|foto)))`);
const SHIPPING = anyOf(`
  ship\\w*, post(?:ed|age)?, dispatch\\w*, deliver\\w*, courier\\w*, in the mail, mensajeria, tracking, transport, sent (?:out|to you), gets? sent,
  send (?:it|them), ill send the(?! (?:address|photos?|pic\\w*|money|receipt|measure\\w*)), release it,
  l[oa]s? (?:envio|mando|hago llegar|(?:envia|manda)re|tienes en casa), el envio, transport(?:e|ista), agencia, correos,
  te (?:envio|mando) (?:el|la)(?! (?:direccion|ubicacion|foto|dinero|factura)), seguimiento, sale (?:por|hoy|manana|esta)`);
const HOLDING = anyOf(`
  (?:hold|keep|reserve|secure)s? (?:it|them), to (?:reserve|hold|check), its yours, or (?:it goes|i sell), next (?:guy|person|buyer),
  l[oa]s? (?:guardo|aparto|reservo), para (?:reservar|guardar|apartar|verificar)\\w*, es tuy[oa], a (?:nadie mas|otro), no l[oa] vendo, take the ad(?:vert)? down`);
const BEFORE_SEEING = anyOf(`
  first, half, the rest, before i, beforehand, primero, mitad, el resto, cuando reciba`);
const FAR_AWAY = anyOf(`
  abroad, overseas, out of the country, oil rig, deployed, moved to, (?:no|cant do) viewings?, cant show,
  extranjero, fuera de(?:l pais| espana), no puedo ensenar\\w*, no se puede ver`);
const AFTER_SEEING = anyOf(`
  (?:see|seen|look at|check|try) it, have a look, cash, in person, at (?:the|your) door, (?:on|at) (?:pickup|collection),
  when (?:you|i) (?:collect|pick|come|arrive), ver(?:l[oa]s?), veas, ves, miras, efectivo, en (?:mano|persona), alli mismo, quedamos, ven, vienes,
  al recoger\\w*, cuando (?:l[oa]s? recojas?|vengas), ya me (?:l[oa] )?pagas`);

/** Whether a message, in plain lower case, asks for money before the item is seen. */
export function asksForAdvance(text: string): boolean {
  const has = (...signs: RegExp[]): boolean => signs.some((one) => one.test(text));

  if (has(UNTRACEABLE, DEPOSIT)) return true;
  if (has(UP_FRONT) && (has(MONEY, BIZUM, REMOTE_PAYMENT) || /\d/.test(text))) return true;
  return (
    has(PAYING, REMOTE_PAYMENT, BIZUM) &&
    has(SHIPPING, HOLDING, BEFORE_SEEING, FAR_AWAY) &&
    !has(AFTER_SEEING)
  );
}
