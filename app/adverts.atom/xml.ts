import type { Advert } from '@/lib/adverts/schema';
import { placeLabel } from '@/lib/places/place';
import { absoluteUrl } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import { formatAskingPrice } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { escapeMarkup } from '@/lib/shared/text';

interface Feed {
  title: string;
  path: string;
  /** The same list as a page. */
  pagePath: string;
  adverts: Advert[];
  locale: Locale;
}

// XML has no way to write control codes, or these two.
const escape = (text: string): string =>
  escapeMarkup(text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ''));

const element = (name: string, text: string): string => `<${name}>${escape(text)}</${name}>`;
const link = (rel: string, type: string, url: string): string =>
  `<link rel="${rel}" type="${type}" href="${escape(url)}"/>`;

function titleOf(advert: Advert, locale: Locale): string {
  const { name, type, sold, reserved, place } = advert;
  return [
    name,
    type === 'buy' && translate(locale, 'common.types.buy'),
    formatAskingPrice(advert, locale),
    (sold || reserved) && translate(locale, `adverts.status.${sold ? 'sold' : 'reserved'}`),
    place && placeLabel(place),
  ]
    .filter(Boolean)
    .join(' · ');
}

function entryOf(advert: Advert, locale: Locale): string {
  const page = absoluteUrl(paths.seller(advert.owner));
  return [
    '<entry>',
    // Without the slug, so that a new name makes no new entry.
    element('id', absoluteUrl(`${paths.adverts}/${advert._id}`)),
    element('title', titleOf(advert, locale)),
    link('alternate', 'text/html', absoluteUrl(paths.advert(advert))),
    advert.image ? link('enclosure', 'image/webp', advert.image) : '',
    element('published', advert.createdAt),
    element('updated', advert.updatedAt),
    `<author>${element('name', advert.owner)}${element('uri', page)}</author>`,
    element('summary', advert.description),
    '</entry>',
  ].join('');
}

/** As RFC 4287 has it. Members' words go in as plain text. */
export function feedResponse({ title, path, pagePath, adverts, locale }: Feed): Response {
  const changes = adverts.map(({ updatedAt }) => updatedAt);
  const xml = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${locale}">`,
    element('id', absoluteUrl(path)),
    element('title', title),
    element('updated', changes.sort().at(-1) ?? new Date(0).toISOString()),
    link('self', 'application/atom+xml', absoluteUrl(path)),
    link('alternate', 'text/html', absoluteUrl(pagePath)),
    ...adverts.map((advert) => entryOf(advert, locale)),
    '</feed>',
  ];
  return new Response(xml.join('\n'), {
    headers: { 'content-type': 'application/atom+xml; charset=utf-8' },
  });
}
