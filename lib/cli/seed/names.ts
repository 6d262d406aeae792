import type { Concept } from '@/lib/search/text/glossary';
import type { Locale } from '@/lib/shared/locales';
import { weighted, type Random } from './random';
import { drawBrand, drawQualifier, drawModel, drawTerm, type Thing } from './vocabulary';

const MAX_WORDS = 10;
const MAX_LENGTH = 100;

const drawDetailCount = weighted([1, 2, 3, 4, 5, 6], (count) => 0.45 ** count);

/** A qualifier as it follows a Spanish noun: `de roble`, `blanca`. */
function inSpanish(term: string, { topic }: Concept, noun: string): string {
  if (topic === 'materials' || topic === 'rooms')
    return /^(de|al) /.test(term) ? term : `de ${term}`;
  const isFeminine = /^\S+a( |$)/.test(noun);
  return isFeminine ? term.replace(/^(\S{3,})o$/, '$1a') : term;
}

/** From 2 to 10 words, in the order that the language puts them. */
export function drawName(random: Random, thing: Thing, language: Locale, wanted: boolean): string {
  const noun = drawTerm(random, thing, language);
  const opening = wanted && random.chance(0.6) ? { en: 'Looking for', es: 'Busco' }[language] : '';
  const [, width, depth] = thing.typical;
  const spell = (adjectives: string[], labels: string[]): string => {
    const described = language === 'es' ? [noun, ...adjectives] : [...adjectives, noun];
    return [opening, ...described, ...labels].join(' ').trim();
  };

  const adjectives = new Set<string>();
  const labels = new Set<string>();
  let name = spell([], []);
  for (let details = drawDetailCount(random); details > 0; details--) {
    const kind = random.next();
    if (kind < 0.12) labels.add(drawBrand(random));
    else if (kind < 0.17) labels.add(drawModel(random));
    else if (kind < 0.22) labels.add(`${width + 5 * random.between(0, 4)}x${depth}`);
    else {
      const qualifier = drawQualifier(random);
      const term = drawTerm(random, qualifier, language);
      adjectives.add(language === 'es' ? inSpanish(term, qualifier, noun) : term);
    }
    const longer = spell([...adjectives], [...labels]);
    if (longer.split(' ').length > MAX_WORDS || longer.length > MAX_LENGTH) break;
    name = longer;
  }
  return name.charAt(0).toUpperCase() + name.slice(1);
}
