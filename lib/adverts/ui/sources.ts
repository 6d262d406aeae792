import { DETAILS, MEASURES, type AdvertValues, type ValueName } from './advert-values';
import { wordsOf } from './suggested-values';

/** Where a field's value came from. */
export type Source = 'member' | 'suggestion' | 'copy';
export type Sources = Partial<Record<ValueName, Source>>;
export type Details = Partial<Pick<AdvertValues, (typeof DETAILS)[number]>>;

export interface SourcedValues {
  values: AdvertValues;
  /** The fields that hold a suggestion. */
  suggested?: ValueName[];
  /** A copy's details that are still its model's. With another text they are only offered. */
  copied?: { details: Details; isRewritten: boolean };
  /** The measures are left to the text, so a doubt about them is worth a question. */
  takesMeasures?: boolean;
}

const isFilled = (value: AdvertValues[ValueName] | undefined): boolean =>
  Array.isArray(value) ? value.length > 0 : !!value;

export const isOwnWork = (name: string, sources: Sources): boolean =>
  sources[name as ValueName] === 'member';

export const blanked = (details: Details): Details =>
  Object.fromEntries(Object.keys(details).map((name) => [name, '']));

/** The fields that a copy takes from its model, though nobody has said so of this piece. */
export function copiedSources(start: Partial<AdvertValues>): Sources {
  const names = ([...DETAILS, 'tags'] as const).filter((name) => isFilled(start[name]));
  return Object.fromEntries(names.map((name) => [name, 'copy']));
}

/** The values with a model's details only while the text is the model's, and what the form says of them. */
export function resolveSources(
  given: AdvertValues,
  sources: Sources,
  start: Partial<AdvertValues>,
): SourcedValues {
  const names = DETAILS.filter((name) => sources[name] === 'copy');
  const details: Details = Object.fromEntries(names.map((name) => [name, start[name]]));
  const isRewritten = wordsOf(start) !== wordsOf(given);
  const values = { ...given, ...(isRewritten ? blanked(details) : details) };
  return {
    values,
    suggested: (Object.keys(sources) as ValueName[]).filter(
      (name) => sources[name] === 'suggestion' && isFilled(values[name]),
    ),
    copied: names.length > 0 ? { details, isRewritten } : undefined,
    takesMeasures: MEASURES.every(
      (name) => sources[name] === 'suggestion' || !(isOwnWork(name, sources) || values[name]),
    ),
  };
}

/** Those of the `offered` values that may be taken. A field that the member set or emptied takes none. */
export function openTo(
  offered: Partial<AdvertValues>,
  values: AdvertValues,
  sources: Sources,
  start: Partial<AdvertValues>,
): Partial<AdvertValues> {
  const isRewritten = wordsOf(start) !== wordsOf(values);
  const isOpen = (name: ValueName): boolean => {
    if (sources[name] === 'copy') return isRewritten && isFilled(offered[name]);
    return sources[name] ? sources[name] === 'suggestion' : !isFilled(values[name]);
  };
  return Object.fromEntries(Object.entries(offered).filter(([name]) => isOpen(name as ValueName)));
}
