/** Whole words or phrases, given as regular expressions separated by commas and white space. */
function anyOf(list: string): RegExp {
  return new RegExp(`\\b(?:${list.trim().split(/,\s+/).join('|')})\\b`);
}

// Everything here is matched against lower-case text with no accents or apostrophes.

/** Everyday phrases that hold a suspect word. They are taken out before the rest is read. */
export const HARMLESS = new RegExp(
  anyOf(`
    (?:post|postal|zip|door|gate|entry|building|colou?r|paint|product|tracking|model|bar) ?code,
    code (?:for|to|of) the (?:door|gate|building|garage|colou?r|paint),
    codigo (?:postal|del? (?:la )?(?:portal|puerta|garaje|color|pintura|producto|seguimiento|barras)),
    (?:thanks|thank you) in advance, gracias por (?:adelantado|anticipado), in my e-?mail,
    (?:no need|dont need|dont have|never|no hace falta|no tienes que|no pido|nada)(?: \\w+){0,4} (?:in advance|up ?front|first|deposit|por adelantado|senal),
    no deposit, sin senal`),
  'g',
);

export const ASKING = anyOf(`
  send, give, tell, share, forward, read, need, enter, type, confirm, provide, whats, what is, text,
  (?:pasa|manda|envia|reenvia|dicta|facilita|indica)(?:me\\w*|s|rme\\w*)?, dime\\w*, dame\\w*, dices, das,
  decirme\\w*, darme\\w*, leeme\\w*, necesito, falta, introduce, pon, confirma\\w*, cual es`);
export const CODE = anyOf('codes?, codigos?, pin, otp, passwords?, contrasena, claves?');
export const CODE_BY_TEXT = anyOf(`
  sms, digits?, digitos, cifras, verification, verificacion, verify, verificar`);
export const CARD = anyOf('card, tarjeta');
export const DIGITS = anyOf('digits, numbers, digitos, numeros, cifras');
export const CARD_DETAILS = anyOf(`
  cvv, cvc, card (?:number|details|info\\w*|data), expiry date,
  (?:photo|picture|pic) of (?:your|the) (?:\\w+ )?(?:card|id|passport),
  (?:bank|banking) (?:login|password|credentials),
  (?:numero|datos|foto|caducidad) de (?:tu |la |su )?tarjeta,
  foto (?:de [ts]u|del) (?:dni|pasaporte), claves? (?:del? (?:tu )?banco|de acceso)`);

export const WEB_ADDRESS =
  /https?:\/\/|\bwww\.|[a-z0-9-]\.(?:com|net|org|info|es|eu|ly|me|co|io|app|top|xyz|site|online|shop|link|click|store|live|example)\b/;
export const SHORTENER = /\b(?:bit\.ly|tinyurl|cutt\.ly|t\.co|is\.gd|rb\.gy)\b/;
export const LINK = anyOf(
  'links?, enlaces?, url, click, clic, pincha, pulsa, qr, form, formulario',
);
export const MONEY = anyOf(`
  pay(?:s|ing|ments?|out|pal)?, paid, money, funds, refund, fees?, claim, checkout, verif\\w+, card,
  pag[aou]\\w*, dinero, cobr(?:[ao]\\w*|es), fondos, reembolso, tasas?, tarjeta`);
export const DELIVERY = anyOf(`
  courier, dhl, ups, fedex, dpd, gls, seur, mrw, correos, inpost, nacex, evri, royal mail, delivery,
  shipping, parcel, mensajer[oi]a?, transportista, envio, entrega, paquete`);

export const BIZUM = anyOf('bi[sz]+u[mn]\\w*');
export const PAYMENT = anyOf('paypal, revolut, payment, money, pago, dinero, cobro');
export const REQUEST = anyOf('requests?, solicitud\\w*, peticion, notificacion, notification');
// An order to accept, which "do you accept Bizum?" and "¿aceptas Bizum?" are not.
export const APPROVING = anyOf(`
  (?:accept|approve|confirm) (?:it|the|my), (?:hit|press|tap|click) (?:accept|confirm), authori[sz]e,
  acepta (?:el|mi), acept(?:a|ar)l[oa], (?:a|pulsa) aceptar, autoriza\\w*`);
export const MISTAKE = anyOf(`
  by mistake, accidentally, overpaid, too much, por error, de mas, me he equivocado, sin querer`);
export const GIVING_BACK = anyOf(`
  refund, (?:send|pay|give) (?:\\w+ ){0,3}back, return the, devuelv\\w+, devolver\\w*`);

export const AGENT = anyOf(`
  courier, (?:shipping|delivery|moving|transport) (?:agent|company), (?:my|an) agent, movers?,
  dhl, ups, fedex, dpd, gls, seur, mrw, mensajer[oi]a?, transportista, agente, repartidor,
  empresa de (?:transporte|mudanzas|envios?)`);
export const AGENT_STORY = anyOf(`
  insurance, envelope, (?:with|brings?|gives?) (?:you )?the (?:cash|money), will pay you, refund\\w*,
  reimburs\\w+, up ?front, in advance, abroad, overseas, cheque, (?:el|un|del) seguro, un sobre,
  (?:con|lleva\\w*|dara?) el (?:dinero|efectivo), te pagara?, reembols\\w+, por adelantado, extranjero`);

export const UNTRACEABLE = anyOf(`
  western union, moneygram, gift ?cards?, paysafe\\w*, bitcoin, crypto, usdt, friends (?:and|&) family,
  tarjetas? (?:de )?regalo, cripto\\w*, amigos y familia\\w*`);
export const UP_FRONT = anyOf(
  'up ?front, in advance, por adelantado, por anticipado, adelanta\\w*',
);
export const BEFORE_SEEING = anyOf(`
  first, deposit, half, the rest, to (?:reserve|hold|check), before i, or it goes,
  primero, senal, mitad, el resto, para (?:reservar|guardar|verificar)\\w*, cuando reciba`);
export const AFTER_SEEING = anyOf(`
  (?:see|look at|check|try) it, cash, in person, at the door, (?:on|at) (?:pickup|collection),
  ver(?:l[oa]s?), veas, ves, miras, efectivo, en (?:mano|persona), al recoger\\w*`);

export const MESSENGER = anyOf(`
  wh?at?s ?app?\\w*, wh?as+ap+\\w*, guas+ap\\w*, wsp, wpp, wa, (?:al|por) whats, telegram, t\\.me, viber`);
export const MAILBOX =
  /[\w.]@[a-z0-9-]+\.[a-z]|[([](?:at|dot)[)\]]|\b(?:gmail|hotmail|outlook|yahoo|icloud|arroba)\b/;
export const BY_MAIL = anyOf(`
  e-?mail me, (?:your|ur|my) e-?mail, (?:by|via|over) e-?mail, (?:tu|su|mi) (?:correo|e-?mail|mail),
  (?:por|al) (?:correo electronico|e-?mail|mail), escribeme (?:al|por) correo`);
export const PHONE_NUMBER = /(?:\d[ .-]?){9}/;
export const WRITING_TO = anyOf(`
  (?:text|message|contact|write to|add) (?:me|him|her), (?:escribe|habla|agrega|contacta)[ml]e`);
export const LEAVING = anyOf(`
  (?:outside|off) (?:of )?(?:this|the) (?:site|app|chat|platform),
  fuera de(?: la| esta| este|l)? (?:app|aplicacion|web|pagina|chat|plataforma)`);
