import type { Tag } from '@/lib/shared/vocabulary';
import type { Concept, Topic } from './glossary';
import type { Term } from './subject';

export const TOPICS: Record<Tag, Topic> = {
  Decoration: 'decoration',
  Ilumination: 'lighting',
  Forniture: 'furniture',
  Garden: 'garden',
};

/** The things that a term may mean, commonest first. Tags tell a `fuente` for the garden from a dish. */
export function meaningsOf(term: Term | undefined, tags: Tag[]): Concept[] {
  const things = term?.concepts.filter(({ isThing }) => isThing) ?? [];
  const tagged = things.filter(({ topic }) => tags.some((tag) => TOPICS[tag] === topic));
  return tagged.length > 0 ? tagged : things;
}
