// Made when first needed, as older browsers load this file and have none.
let graphemes: Intl.Segmenter | undefined;

/** Text in which every code unit is a character of its own. */
const PLAIN_LATIN = /^[ -\u02ff]*$/;

/** Limits count code points, so an emoji is not charged twice. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** Cuts after `limit` characters as a reader sees them, so flags and accents stay whole. */
export function truncate(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const cutAt = (index: number): string => `${text.slice(0, index).trimEnd()}…`;
  // Segmenting is slow, and a list cuts thirty texts.
  if (PLAIN_LATIN.test(text.slice(0, limit + 1))) return cutAt(limit);

  graphemes ??= new Intl.Segmenter();
  let count = 0;
  for (const { index } of graphemes.segment(text)) {
    if (count++ === limit) return cutAt(index);
  }
  return text;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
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
