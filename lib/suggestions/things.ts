import { broaderThan } from '@/lib/search/text/glossary';
import { subjectOf, type Term } from '@/lib/search/text/subject';

function kindsOfTerm(term?: Term): string[] {
  const senses = term?.concepts.filter(({ isThing }) => isThing) ?? [];
  return senses.flatMap(({ id }) => [id, ...broaderThan(id)]);
}

/** The glossary's ids for the thing that a text is about, each followed by what it is a kind of. */
export function kindsOf(text: string): string[] {
  return kindsOfTerm(subjectOf(text).thing);
}

/** The same for every thing that it names. */
export function allKindsIn(text: string): string[] {
  return subjectOf(text).terms.flatMap(kindsOfTerm);
}
