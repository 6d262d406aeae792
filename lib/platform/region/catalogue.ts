import { currencyName, currencySign } from '@/lib/shared/currency';
import type { Locale } from '@/lib/shared/locales';
import type { Catalogue } from '@/lib/shared/messages';
import { formatMoney, maxPriceCents } from '@/lib/shared/money';
import { decimalMarkIn, region, regionalLocale, type Region } from '@/lib/shared/region';
import { en } from '@/messages/en';
import { es } from '@/messages/es';
import regionalEn from '@/messages/regional/en.json';
import regionalEs from '@/messages/regional/es.json';
import regionalWords from '@/messages/regional/words.json';
import withoutMailEn from '@/messages/without-mail/en.json';
import withoutMailEs from '@/messages/without-mail/es.json';
import { settings } from '../settings';
import { countsFloorsFromOne, emergencyNumberIn, isInEuropeanUnion } from './countries';

type Texts = Partial<Record<string, string>>;
export interface MessageTree {
  [name: string]: MessageTree | string;
}

const GENERAL: Record<Locale, Catalogue> = { en, es };
const REGIONAL: Record<Locale, Partial<Record<string, Texts>>> = { en: regionalEn, es: regionalEs };
/** Stand-ins for the messages that promise an email, on a site that can send none. */
const WITHOUT_MAIL: Record<Locale, Texts> = { en: withoutMailEn, es: withoutMailEs };

/** The messages that stand in for general ones here, by key. The narrowest section wins. */
function regionalMessages(locale: Locale): Texts {
  const { country, decimals } = region();
  const sections = [
    `decimals-${decimals}`,
    ...(countsFloorsFromOne(country) ? ['floors-from-1'] : []),
    ...(isInEuropeanUnion(country) ? ['EU'] : []),
    country,
  ];
  return Object.assign({}, ...sections.map((name) => REGIONAL[locale][name])) as Texts;
}

/** What any message may name, as `%sign%`, without its caller passing it. */
function blanksIn(locale: Locale): Texts {
  const number = emergencyNumberIn(region().country);
  return {
    sign: currencySign(locale),
    currency: currencyName(locale),
    highestPrice: formatMoney(maxPriceCents(), locale),
    decimalMark: decimalMarkIn(locale),
    emergency: {
      en: number ?? 'the emergency services',
      es: number ? `al ${number}` : 'a los servicios de emergencia',
    }[locale],
  };
}

/** Latin American Spanish or Northern American English, by their language tags. */
function widerThan(tag: string): string {
  if (['en-US', 'en-CA'].includes(tag)) return 'en-021';
  return /^es-(?!ES|GQ)/.test(tag) ? 'es-419' : tag;
}

/** Swaps the words of Spain and Britain for those that readers here would use. */
function dialectOf(locale: Locale): (text: string) => string {
  const tag = regionalLocale(locale);
  const tables: Partial<Record<string, Texts>> = regionalWords;
  const words = { ...tables[widerThan(tag)], ...tables[tag] };
  if (Object.keys(words).length === 0) return (text) => text;
  const pattern = new RegExp(`(?<!\\p{L})(${Object.keys(words).join('|')})(?!\\p{L})`, 'gu');
  return (text) => text.replace(pattern, (found) => words[found] ?? found);
}

const ungrouped = (message: string): string =>
  message.replaceAll(', number}', ', number, ::group-off}').replace(/(?<=\d)[.,](?=\d{3})/g, '');

function build(locale: Locale, sendsMail: boolean): Catalogue {
  const [standIns, blanks, inDialect] = [
    { ...regionalMessages(locale), ...(!sendsMail && WITHOUT_MAIL[locale]) },
    blanksIn(locale),
    dialectOf(locale),
  ];
  // Messages format numbers by language alone, and its `12.000` would read as twelve in Mexico.
  const groupsMislead = decimalMarkIn(locale) !== { en: '.', es: ',' }[locale];

  function adapt(message: string): string {
    const text = groupsMislead ? ungrouped(message) : message;
    return inDialect(text.replace(/%(\w+)%/g, (blank, name: string) => blanks[name] ?? blank));
  }

  const adaptAll = (tree: MessageTree, path: string): MessageTree =>
    Object.fromEntries(
      Object.entries(tree).map(([name, value]) => [
        name,
        typeof value === 'string'
          ? adapt(standIns[path + name] ?? value)
          : adaptAll(value, `${path}${name}.`),
      ]),
    );
  return adaptAll(GENERAL[locale], '') as Catalogue;
}

const built = new WeakMap<Region, Partial<Record<string, Catalogue>>>();

/** A language's messages as this site says them. It is the same object until the region changes. */
export function catalogueOf(locale: Locale): Catalogue {
  const catalogues = built.get(region()) ?? {};
  built.set(region(), catalogues);
  const sendsMail = !!settings().SMTP_URL;
  return (catalogues[`${locale} ${sendsMail}`] ??= build(locale, sendsMail));
}
