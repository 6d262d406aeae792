import { broaderThan, findConcept, type Concept, type Topic } from '@/lib/search/text/glossary';
import { subjectOf } from '@/lib/search/text/subject';
import type { Tag } from '@/lib/shared/vocabulary';

const TAG_OF_TOPIC: Partial<Record<Topic, Tag>> = {
  decoration: 'Decoration',
  lighting: 'Ilumination',
  furniture: 'Forniture',
  garden: 'Garden',
};

/** A garden chair is a garden thing and, being a chair, furniture too. */
function tagsOf({ id, topic }: Concept): Tag[] {
  const broader = topic === 'garden' ? broaderThan(id).map((one) => findConcept(one)?.topic) : [];
  return [topic, ...broader].flatMap((one) => (one && TAG_OF_TOPIC[one]) ?? []);
}

/** The categories of the thing that a name is about. None when its senses disagree, or it has none. */
export function categoriesOf(name: string): Tag[] {
  const [first = [], ...others] = (subjectOf(name).thing?.concepts ?? [])
    .filter(({ isThing }) => isThing)
    .map(tagsOf);
  return [...new Set(first)].filter((tag) => others.every((tags) => tags.includes(tag)));
}
