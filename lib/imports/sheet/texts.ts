import { compile } from 'html-to-text';
import { lengthOf, truncate } from '@/lib/shared/text';

const HTML =
  /<\/?(p|br|div|span|ul|ol|li|b|i|u|a|em|strong|h[1-6]|table|img|meta|script|style)\b[^<>]*>|&(\w{2,8}|#\w+);/i;

const textOfHtml = compile({
  wordwrap: false,
  preserveNewlines: false,
  limits: { maxDepth: 30 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'inlineSurround',
      options: { suffix: ' ' },
    })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({
      selector: `h${level}`,
      options: { uppercase: false },
    })),
  ],
});

/** Ten times what a description may hold, which is room enough for its markup. */
const MOST_HTML = 20_000;

export function withoutHtml(cell: string): string {
  const text = cell.slice(0, MOST_HTML);
  if (!HTML.test(text)) return cell;
  // With no markup for them, its line breaks are meant, as WordPress writes them.
  const hasBlocks = /<(p|br|div|li|tr)\b/i.test(text);
  return textOfHtml(hasBlocks ? text : text.replaceAll('\n', '<br>'))
    .replaceAll('\u00a0', ' ')
    .trim();
}

/** Within `limit` code points, the ellipsis included. */
export function shortened(text: string, limit: number): string {
  if (lengthOf(text) <= limit) return text;
  const cut = truncate(text, limit - 1);
  return lengthOf(cut) <= limit ? cut : `${[...text].slice(0, limit - 1).join('')}…`;
}
