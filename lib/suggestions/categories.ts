import { broaderThan, type Concept, type Topic } from '@/lib/search/text/glossary';
import { subjectOf, type Term } from '@/lib/search/text/subject';
import type { Tag } from '@/lib/shared/vocabulary';
import { withoutChains } from './makers';
import { thingOf } from './things';

const TAG_OF_TOPIC: Partial<Record<Topic, Tag>> = {
  decoration: 'Decoration',
  lighting: 'Ilumination',
  furniture: 'Forniture',
  garden: 'Garden',
};

/** Things of the glossary that are sold under several categories, or fit none. */
const UNSETTLED = new Set(
  [
    'ladder, barrel, bucket, post, heater, brazier, kitchen sink, sink',
    'bathtub, shower, shower tray, shower screen, toilet, tap, fridge, oven, microwave, tv, computer',
  ].flatMap((line) => line.split(', ')),
);

const OUTDOOR = /\b(?:garden|outdoor|patio|jard[ií]n|exterior|terraza)\b/i;
const ARTIFICIAL = /\b(?:artificial(?:es)?|fake|faux|plastic|silk|dried|sec[oa]s?)\b/i;
const LIT = /\b(?:lights|light[ -]up|luces|luminos[oa]s?)\b/i;
/** English names that end so are about something else than their first noun: `fish tank stand`. */
const OTHER_HEAD = /^\s+(?:stand|seat|station|rack|holder|wheel|house|store|storage)s?\b/i;

function tagsOf({ id, topic }: Concept, name: string): Tag[] {
  const kinds = [id, ...broaderThan(id)];
  const tag = TAG_OF_TOPIC[topic];
  if (!tag || UNSETTLED.has(id)) return [];
  if (topic === 'decoration' && OUTDOOR.test(name)) return ['Garden'];
  if (topic !== 'garden') return [tag];
  const isPlant = kinds.includes('plant') || kinds.includes('flower');
  if (isPlant && ARTIFICIAL.test(name)) return ['Decoration'];
  // A garden chair is a garden thing and, being a chair, furniture too.
  return kinds.includes('furniture') ? [tag, 'Forniture'] : [tag];
}

const SEVERAL = /\b(?:lote|juego|conjunto|par|pareja|colecci[oó]n|venta|pack|set|lot|pair|kit)\b/i;
const QUALIFIES = /\b(?:with|for|con|para)\b[^-–—:,.]*$|\bde $/i;

/** Whether what is sold is a word that the glossary lacks, as in `Chisme con espejo`. */
function onlyQualifies({ words, concepts }: Term, name: string): boolean {
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const before = name.slice(0, Math.max(0, name.indexOf(first)));
  const isFurniture = concepts.some(({ topic }) => topic === 'furniture');
  if (!isFurniture && OTHER_HEAD.test(name.slice(name.lastIndexOf(last) + last.length)))
    return true;
  return QUALIFIES.test(before) && !SEVERAL.test(before) && subjectOf(before).terms.length > 0;
}

/** The categories of the thing that a name is about. None when its senses disagree, or it has none. */
export function categoriesOf(branded: string): Tag[] {
  const name = withoutChains(branded);
  const thing = thingOf(name);
  if (!thing || onlyQualifies(thing, name)) return [];
  // What follows a dash or `with` is a brand or an extra.
  const [opening = ''] = name.split(/\s[-–—|]\s|,|\b(?:with|con|and|y)\b/i);
  const [first = [], ...others] = thing.concepts
    .filter(({ isThing }) => isThing)
    .map((concept) => tagsOf(concept, opening));
  const tags = first.filter((tag) => others.every((theirs) => theirs.includes(tag)));
  // `Globe lights` are no globe.
  return LIT.test(opening) && !tags.includes('Forniture') ? ['Ilumination'] : tags;
}
