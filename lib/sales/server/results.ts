import { inTransaction } from '@/lib/platform/database';
import { policy } from '@/lib/platform/rules';
import { findConcept } from '@/lib/search/text/glossary';
import { TOPICS } from '@/lib/search/text/kind';
import { addDays, dayOf } from '@/lib/shared/dates';
import { TAGS, type Tag } from '@/lib/shared/vocabulary';
import { suspendedIds } from '@/lib/users/server/for-operator';
import type { Period } from '../schema';
import { kgOf } from '../weights';
import { Sales } from './model';
import { within } from './queries';
import { kindOf } from './records';

/** The last is for old sales whose advert was deleted before there were records. */
const CATEGORIES = [...TAGS, 'none'] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Figures {
  pieces: number;
  given: number;
  valueCents: number;
  kg: number;
  kgCo2e: number;
  unweighed: number;
}

export interface Results {
  /** The period, where an open end is the first sale's day or today. */
  from: string;
  to: string;
  total: Figures;
  /** As `2027-03`. Those before the site's first sale and those still to come are left out. */
  months: (Figures & { month: string; categories: CategoryFigures[] })[];
  categories: CategoryFigures[];
}

type CategoryFigures = Figures & { category: Category };

interface Group extends Pick<Figures, 'pieces' | 'given' | 'valueCents'> {
  _id: { tags: Tag[]; kind?: string; name?: string };
}

function sumOf(parts: Figures[]): Figures {
  const sum = (name: keyof Figures): number => parts.reduce((all, part) => all + part[name], 0);
  const kg = sum('kg');
  return {
    ...{ pieces: sum('pieces'), given: sum('given'), valueCents: sum('valueCents') },
    ...{ kg, kgCo2e: Math.round(kg * policy().co2ePerKg * 100) / 100, unweighed: sum('unweighed') },
  };
}

function byCategory(parts: CategoryFigures[]): CategoryFigures[] {
  return CATEGORIES.map((category) => ({
    category,
    ...sumOf(parts.filter((part) => part.category === category)),
  })).filter(({ pieces }) => pieces > 0);
}

/** Under one category, so that the categories add up: the thing's own, or else the first. */
function weighed({ _id: { tags, name, ...stored }, ...counts }: Group): CategoryFigures {
  const kind = name ? kindOf({ name, tags }) : stored.kind;
  const topic = findConcept(kind ?? '')?.topic;
  const kg = kgOf(kind);
  return {
    category: tags.find((tag) => TOPICS[tag] === topic) ?? tags[0] ?? 'none',
    ...counts,
    ...{ kg: (kg ?? 0) * counts.pieces, kgCo2e: 0, unweighed: kg ? 0 : counts.pieces },
  };
}

/** Read from a snapshot, since an erasure replaces records under new ids. */
function groupsOf(from: string, to: string, suspended: string[]): Promise<Group[]> {
  // The upgrade's records have no kind until a running site has read their names.
  const name = { $cond: ['$unclassified', '$name', '$$REMOVE'] };
  const pipeline = [
    { $match: { ...within({ from, to }), struck: { $ne: true }, sellerId: { $nin: suspended } } },
    {
      $group: {
        _id: { tags: '$tags', kind: '$kind', name },
        pieces: { $sum: '$units' },
        given: { $sum: { $cond: [{ $eq: ['$priceCents', 0] }, '$units', 0] } },
        valueCents: { $sum: '$priceCents' },
      },
    },
  ];
  return inTransaction((session) => Sales.aggregate<Group>(pipeline).session(session).exec());
}

/** Of the first sale, or with -1 the last. */
async function dayOfSale(order: 1 | -1): Promise<string | undefined> {
  const sale = await Sales.findOne({}, { at: 1 }).sort({ at: order }).lean();
  return sale ? dayOf(sale.at) : undefined;
}

const nextMonth = (day: string): string => `${addDays(`${day.slice(0, 7)}-01`, 31).slice(0, 7)}-01`;
const earlier = (one: string, other = one): string => (one < other ? one : other);
const later = (one: string, other = one): string => (one > other ? one : other);

/** Both of the period's days are in it. It reads a month at a time, so that no query is long. */
export async function readResults(period: Period = {}): Promise<Results> {
  const today = dayOf(Date.now());
  const opening = (await dayOfSale(1)) ?? today;
  const closing = later(today, await dayOfSale(-1));
  const last = earlier(closing, period.to);
  const suspended = await suspendedIds();

  const months: Results['months'] = [];
  for (let day = later(opening, period.from); day <= last; day = nextMonth(day)) {
    const groups = await groupsOf(day, earlier(addDays(nextMonth(day), -1), last), suspended);
    const categories = byCategory(groups.map(weighed));
    months.push({ month: day.slice(0, 7), ...sumOf(categories), categories });
  }
  return {
    from: period.from ?? earlier(opening, period.to),
    to: period.to ?? later(closing, period.from),
    total: sumOf(months),
    months,
    categories: byCategory(months.flatMap(({ categories }) => categories)),
  };
}
