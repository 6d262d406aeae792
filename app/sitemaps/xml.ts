import { absoluteUrl } from '@/lib/platform/settings';
import { escapeMarkup } from '@/lib/shared/text';

export interface Entry {
  path: string;
  updatedAt?: Date;
}

const ENTRY_TAGS = { sitemapindex: 'sitemap', urlset: 'url' };

export function sitemapResponse(root: keyof typeof ENTRY_TAGS, entries: Entry[]): Response {
  const tag = ENTRY_TAGS[root];
  const lines = entries.map(({ path, updatedAt }) => {
    const lastmod = updatedAt ? `<lastmod>${updatedAt.toISOString()}</lastmod>` : '';
    return `<${tag}><loc>${escapeMarkup(absoluteUrl(path))}</loc>${lastmod}</${tag}>`;
  });
  const xml = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...lines,
    `</${root}>`,
  ];
  return new Response(xml.join('\n'), {
    headers: { 'content-type': 'application/xml; charset=utf-8' },
  });
}
