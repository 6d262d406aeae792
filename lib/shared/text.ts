const graphemes = new Intl.Segmenter();

/** Limits count code points, so an emoji is not charged twice. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** Cuts after `limit` characters as a reader sees them, so flags and accents stay whole. */
export function truncate(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let count = 0;
  for (const { index } of graphemes.segment(text)) {
    if (count++ === limit) return `${text.slice(0, index).trimEnd()}…`;
  }
  return text;
}

export function stripAccents(text: string): string {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** Trims, unifies line breaks, and drops control codes and half characters that cannot be shown. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '')
    .normalize('NFC')
    .trim();
}

/** For text placed in HTML or XML that React does not render. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
