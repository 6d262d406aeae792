import { broaderThan } from '@/lib/search/text/glossary';
import { languageOf } from '@/lib/search/text/language';
import { subjectOf, type Term } from '@/lib/search/text/subject';
import { withoutChains } from './makers';

/** Things of the glossary that more often describe or name another: `Luna`, `floor model`. */
const MOTIFS = new Set(
  [
    'decoration, model, number, letter, christmas, wedding, party, led, rock, sand, belt, telephone',
    'star, heart, moon, sun, cloud, rainbow, leaf, pineapple, rose, flower, tree, palm, boat, egg',
    'cat, dog, horse, elephant, bird, fish, butterfly, lion, tiger, leopard, zebra, bear, angel',
    'saint, seashell, lily, daisy, tulip, ivy, lavender, mint, sunflower, seascape, landscape',
  ].flatMap((line) => line.split(', ')),
);

/**
 * Words whose place in a name settles their sense. The glossary cannot: it would make a search for
 * lamps find every `silla colgante`, and one for chests every desk with drawers.
 */
const SHORT_NAMES: [RegExp, string][] = [
  [/^\W*colgantes?\b(?!.*\b(?:macram|pared|planta|macet|navid))/i, 'lámpara colgante'],
  [/^\W*velador(?:es)?\b(?!.*\b(?:l[aá]mpara|pantalla|luz|led)\b)/i, 'mesa velador'],
  [/^([\p{L} ]+ )?(?<!(?:with|and|of|desk|bedside) (?:\w+ )?)drawers\b/iu, '$1chest of drawers'],
];

function isMotif({ concepts }: Term): boolean {
  return concepts.some(({ id }) => MOTIFS.has(id));
}

/** The thing that an advert's name is about. A shop's name is none, nor is a motif beside a thing. */
export function thingOf(name: string): Term | undefined {
  const text = SHORT_NAMES.reduce(
    (written, [short, full]) => written.replace(short, full),
    withoutChains(name),
  );
  const { thing, terms } = subjectOf(text);
  if (!thing || !isMotif(thing)) return thing;

  // What follows `with` or `for` is not what is sold: `rose with pot`.
  const [opening = ''] = text.split(/\b(?:with|in|for|con|en|para)\b/i);
  const motifs = terms.filter(isMotif).flatMap(({ words }) => words);
  const other = subjectOf(motifs.reduce((rest, word) => rest.replace(word, ''), opening)).thing;
  // In `Chisme — Luna Deco` and `telephone seat`, it describes a thing that the glossary lacks.
  const phrase = terms.filter(({ stretch }) => stretch === terms[0]?.stretch);
  const isHead = phrase.at(languageOf(text) === 'en' ? -1 : 0) === thing;
  return other ?? (isHead ? thing : undefined);
}

/** The glossary's ids for a thing, each followed by what it is a kind of. */
export function kindsOf(thing?: Term): string[] {
  const senses = thing?.concepts.filter(({ isThing }) => isThing) ?? [];
  return senses.flatMap(({ id }) => [id, ...broaderThan(id)]);
}
