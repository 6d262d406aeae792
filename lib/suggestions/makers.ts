import makers from '@/lib/search/glossary/makers.json';
import { stripAccents } from '@/lib/shared/text';

/** `Crate & Barrel` is also `crate and barrel`, and `Lladró` also `Lladro`. */
function anyOf(names: string[]): RegExp {
  const spellings = [...new Set([...names, ...names.map(stripAccents)])].map((name) =>
    name.replace(/ ?& ?/g, '\\W?(?:&|and|y)\\W?').replaceAll(' ', '\\W?'),
  );
  return new RegExp(`(?<!\\p{L})(?:${spellings.join('|')})(?!\\p{L})`, 'giu');
}

/** Designers and firms whose name raises a price. */
export const COLLECTED_MAKER: RegExp = anyOf(makers.collected);

const CHAIN = anyOf(makers.chains);

/** A chain's name says nothing of a piece's kind or worth. */
export function withoutChains(text: string): string {
  return text.replace(CHAIN, ' ');
}
