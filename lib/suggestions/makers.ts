import makers from '@/lib/search/glossary/makers.json';
import { stripAccents } from '@/lib/shared/text';

/** For text without accents. `Crate & Barrel` is also `crate and barrel`. */
function anyOf(names: string[]): RegExp {
  const spellings = names.map((name) =>
    stripAccents(name).replace(/ ?& ?/g, '\\W?(?:&|and|y)\\W?').replaceAll(' ', '\\W?'),
  );
  return new RegExp(`\\b(?:${spellings.join('|')})\\b`, 'gi');
}

/** Designers and firms whose name raises a price. */
export const COLLECTED_MAKER = anyOf(makers.collected);

/** Chains, whose name says nothing of a piece's kind or worth. */
export const EVERYDAY_MAKER = anyOf(makers.everyday);
