import { LOCALES } from '@/lib/shared/locales';
import { moveTo } from '@/lib/testing/region';
import { en } from '@/messages/en';
import { es } from '@/messages/es';
import regionalEn from '@/messages/regional/en.json';
import regionalEs from '@/messages/regional/es.json';
import regionalWords from '@/messages/regional/words.json';
import withoutMailEn from '@/messages/without-mail/en.json';
import withoutMailEs from '@/messages/without-mail/es.json';
import { settings } from '../settings';
import { translate } from '../translate';
import { catalogueOf } from './catalogue';

function flatten(messages: object, prefix = ''): [string, string][] {
  return Object.entries(messages).flatMap(([name, value]) =>
    typeof value === 'string' ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

const saying = (pattern: RegExp) =>
  LOCALES.flatMap((locale) => flatten(catalogueOf(locale))).filter(([, text]) =>
    pattern.test(text),
  );

test('with nothing set, messages are those of a site in Spain', () => {
  expect(translate('en', 'common.errors.priceTooHigh')).toBe('A price can be at most €1,000,000.');
  expect(translate('es', 'adverts.form.price')).toBe('Precio (€)');
  expect(translate('es', 'safety.hints.bizum')).toContain('Bizum');
  expect(saying(/017 .* 112\.$/)).toHaveLength(2);
  expect(saying(/%\w+%/)).toEqual([]);
});

test('money’s messages follow the currency', () => {
  moveTo('CL');
  expect(translate('es', 'adverts.form.price')).toBe('Precio ($)');
  expect(translate('es', 'common.errors.priceTooHigh')).toContain('$1.000.000.000.');
  expect(translate('en', 'common.errors.priceTooPrecise')).toBe(
    'A price in Chilean pesos has no decimals.',
  );
});

test.each(['US', 'MX', 'CL', 'KW'] as const)('nothing in %s assumes Spain or the EU', (country) => {
  moveTo(country);
  const spain = /Spain|España|Bizum|AEPD|DNI|\b(017|112)\b|€|\beuros?\b/;
  const union = /Digital Services|Servicios Digitales|out-of-court|extrajudicial/;
  expect([...saying(spain), ...saying(union)]).toEqual([]);
});

test('another country of the EU keeps its law', () => {
  moveTo('IE');
  expect(saying(/Digital Services Act/)).toHaveLength(1);
  expect(saying(/Spain|España|Bizum|AEPD/)).toEqual([]);
});

test('Spanish in the Americas has no “vosotros”, and no thousands that read as decimals', () => {
  moveTo('MX');
  expect(saying(/vosotr|vuestr|(?<!\p{L})os |[áé]is(?!\p{L})|(ar|ir)os\./u)).toEqual([]);
  expect(saying(/\b(acordad|ved|haced)\b/i)).toEqual([]);
  expect(translate('es', 'desk.bulk.progress', { reached: 1, total: 12000 })).toBe('1 de 12000');
});

test('a figure that a message spells out is written as readers there write it', () => {
  expect(translate('es', 'imports.errors.tooManyRows')).toContain('20.000 filas');
  moveTo('MX');
  const spanish = flatten(catalogueOf('es')).filter(([key]) => !key.endsWith('priceTooHigh'));
  expect(spanish.filter(([, text]) => /\d\.\d{3}|\d,\d/.test(text))).toEqual([]);
  moveTo('CL');
  expect(translate('es', 'adverts.form.priceUnreadable')).toContain('sin decimales');
});

test('whatever is regional stands in for something', () => {
  const keys = new Set(flatten(en).map(([key]) => key));
  const regional = [regionalEn, regionalEs].flatMap(Object.values).flatMap(Object.keys);
  expect(regional.filter((key) => !keys.has(key))).toEqual([]);
  const general = JSON.stringify([en, es]);
  const swapped = Object.values(regionalWords).flatMap(Object.keys);
  expect(swapped.filter((words) => !general.includes(words))).toEqual([]);
});

test('a delivery’s floor is given no number where the first floor is at street level', () => {
  const twoUp = () =>
    LOCALES.map((locale) => translate(locale, 'deals.ticket.access', { floor: '2', lift: 'null' }));
  expect(twoUp()).toEqual(['Floor 2. ', 'Planta 2. ']);
  for (const country of ['US', 'CL']) {
    moveTo(country);
    expect(twoUp()).toEqual(['Floors above the street: 2. ', 'Pisos sobre la calle: 2. ']);
  }
});

test('a lift is an elevator where people say so', () => {
  const asked = () => LOCALES.map((locale) => translate(locale, 'chat.phrases.lift'));
  expect(asked()).toEqual(['Is there a lift?', '¿Hay ascensor?']);
  moveTo('MX');
  expect(asked()).toEqual(['Is there an elevator?', '¿Hay elevador?']);
  moveTo('CL');
  expect(asked()[1]).toBe('¿Hay ascensor?');
});

test('a site with no mail server promises no email', () => {
  expect(translate('en', 'approval.notice')).not.toContain('email');
  expect(translate('es', 'approval.notice')).not.toContain('correo');
  settings().SMTP_URL = 'smtp://127.0.0.1';
  expect(translate('en', 'approval.notice')).toContain('We will email you');
  settings().SMTP_URL = undefined;
});

test('what it says instead takes the same values and links, in both languages', () => {
  const general = Object.fromEntries(flatten(en));
  const namesIn = (text: string) => new Set(text.match(/\{\w+[,}]|<\w+>/g)?.filter(isName));
  const isName = (found: string) => !/^\{(one|uno)\}$/.test(found);
  expect(Object.keys(withoutMailEs)).toEqual(Object.keys(withoutMailEn));
  for (const [key, text] of [withoutMailEn, withoutMailEs].flatMap(Object.entries))
    expect([key, namesIn(text)]).toEqual([key, namesIn(general[key]!)]);
});
