import { absoluteUrl } from '@/lib/platform/settings';
import type { Locale } from '@/lib/shared/locales';
import { escapeMarkup } from '@/lib/shared/text';

export interface Entry {
  path: string;
  updatedAt?: Date;
  /** For a page with an address in each language. */
  translations?: Record<Locale, string>;
}

const ENTRY_TAGS = { sitemapindex: 'sitemap', urlset: 'url' };

const addressOf = (path: string): string => escapeMarkup(absoluteUrl(path));

export function sitemapResponse(root: keyof typeof ENTRY_TAGS, entries: Entry[]): Response {
  const tag = ENTRY_TAGS[root];
  const lines = entries.map(({ path, updatedAt, translations }) => {
    const lastmod = updatedAt ? `<lastmod>${updatedAt.toISOString()}</lastmod>` : '';
    const links = Object.entries(translations ?? {}).map(
      ([locale, other]) =>
        `<xhtml:link rel="alternate" hreflang="${locale}" href="${addressOf(other)}"/>`,
    );
    return `<${tag}><loc>${addressOf(path)}</loc>${lastmod}${links.join('')}</${tag}>`;
  });
  const xml = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">`,
    ...lines,
    `</${root}>`,
  ];
  return new Response(xml.join('\n'), {
    headers: { 'content-type': 'application/xml; charset=utf-8' },
  });
}
