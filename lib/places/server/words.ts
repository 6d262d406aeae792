import { stripAccents } from '@/lib/shared/text';

// Articles and linking words of Spanish, Catalan, Galician and English, which people leave out.
const PARTICLES = new Set(
  'a as d da das de del dels des do dos e el els es i l la las les los o os s sa ses the y'.split(
    ' ',
  ),
);

/** Lower-case words without accents or punctuation. */
export function wordsOf(text: string): string[] {
  return (
    stripAccents(text)
      .toLowerCase()
      .replaceAll('·', '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function isParticle(word: string): boolean {
  return PARTICLES.has(word);
}

/** The same for every way of typing one name: `A Coruña`, `la coruna`, `Coruña, A`. */
export function nameKey(text: string): string {
  return wordsOf(text)
    .filter((word) => !isParticle(word))
    .join(' ');
}
