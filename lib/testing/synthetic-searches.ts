import { toQuery, type Filters } from '@/lib/search/filters';
import { toCents } from '@/lib/shared/money';
import { CONDITIONS, TAGS } from '@/lib/shared/vocabulary';
import { drawPlace } from '@/lib/cli/seed/adverts';
import { seededRandom, weighted, type Random } from '@/lib/cli/seed/random';
import {
  drawBrand,
  drawQualifier,
  drawLanguage,
  drawTerm,
  drawThing,
  type Thing,
} from '@/lib/cli/seed/vocabulary';

export interface SyntheticSearch {
  filters: Filters;
  page: number;
}

const drawPage = weighted(
  Array.from({ length: 50 }, (_, at) => at + 1),
  (page) => 1 / page ** 2,
);

function drawWords(random: Random, thing: Thing): string {
  const language = drawLanguage(random);
  const words = random.chance(0.92) ? [drawTerm(random, thing, language)] : [];
  const describe = (): string =>
    random.chance(0.15) ? drawBrand(random) : drawTerm(random, drawQualifier(random), language);
  if (words.length === 0 || random.chance(0.4)) words.push(describe());
  if (random.chance(0.1)) words.push(describe());
  const typed = words.join(' ');
  return /\p{L}{7}$/u.test(typed) && random.chance(0.1) ? typed.slice(0, -2) : typed;
}

function drawFilters(random: Random): Filters {
  const thing = drawThing(random);
  const [euros, width, depth, height] = thing.typical;
  const sometimes = <Value>(probability: number, value: Value): Value | undefined =>
    random.chance(probability) ? value : undefined;
  const around = (usual: number): number => Math.ceil(usual * random.factor(0.3));
  const cents = toCents(around(euros));
  const fits = random.chance(0.2);
  const near = sometimes(0.3, drawPlace(random).id);
  return {
    name: sometimes(0.8, drawWords(random, thing)),
    tag: sometimes(0.35, [random.chance(0.8) ? thing.tag : random.pick(TAGS)]) ?? [],
    priceMin: sometimes(0.2, cents / 2),
    priceMax: sometimes(0.4, cents * 2),
    type: sometimes(0.15, random.chance(0.7) ? 'sell' : 'buy'),
    condition: sometimes(0.15, [random.pick(CONDITIONS)]) ?? [],
    available: sometimes(0.25, true),
    maxWidth: fits ? around(width) : undefined,
    maxDepth: fits ? sometimes(0.5, around(depth)) : undefined,
    maxHeight: fits ? sometimes(0.5, around(height)) : undefined,
    near,
    radiusKm: near ? random.pick([5, 10, 25, 25, 50, 100, 200]) : undefined,
    sort: sometimes(0.3, random.pick(['price-asc', 'price-desc'] as const)),
  };
}

/** Searches that buyers of the synthetic catalogue might make, no two alike. */
export function syntheticSearches(count: number, seed = 1): SyntheticSearch[] {
  const random = seededRandom(seed);
  const searches = new Map<string, SyntheticSearch>();
  while (searches.size < count) {
    const search = { filters: drawFilters(random), page: drawPage(random) };
    searches.set(`${search.page} ${toQuery(search.filters).toString()}`, search);
  }
  return [...searches.values()];
}
