import { findPlace, obviousPlace } from '@/lib/places/server/places';
import { usualIn } from '@/lib/platform/region/countries';
import type { Rules } from '@/lib/platform/rules';
import { asciiDomain } from '@/lib/shared/addresses';
import { decimalsIn, isCurrency } from '@/lib/shared/currency';
import { LOCALES } from '@/lib/shared/locales';
import { APPROVAL, DEFAULT_POLICY, JOINING, VISIBILITY } from '@/lib/shared/policy';
import { DEFAULT_REGION, region } from '@/lib/shared/region';
import { newEmail } from '@/lib/users/schema';
import type { RuleName } from '../schema';

interface Rule<Value> {
  /** The value that some text means, or nothing if it is no good: `rules.errors.NAME` says why. */
  read: (typed: string, rules: Rules) => Value | undefined;
  /** What an empty value restores. */
  usual: (rules: Rules) => Value;
  /** The other rules that follow from it. */
  sets?: (value: Value, rules: Rules) => Partial<Rules>;
}

const oneOf =
  <Value extends string>(values: readonly Value[]) =>
  (typed: string): Value | undefined =>
    values.find((value) => value === typed.toLowerCase());

const capitalsIf =
  (isKnown: (code: string) => unknown) =>
  (typed: string): string | undefined =>
    isKnown(typed.toUpperCase()) ? typed.toUpperCase() : undefined;

const usualHere = ({ country }: Rules): NonNullable<ReturnType<typeof usualIn>> =>
  usualIn(country) ?? DEFAULT_REGION;

/** Decimals are asked of `Intl` only when the currency changes, since its answer can too. */
const withDecimals = (currency: string, rules: Rules): Partial<Rules> =>
  currency === rules.currency ? {} : { decimals: decimalsIn(currency) };

/** By name alone: an offset or an abbreviation knows nothing of summer time. */
function readTimeZone(typed: string): string | undefined {
  if (!/^(UTC|\w+\/[\w/+-]+)$/i.test(typed)) return undefined;
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: typed }).resolvedOptions().timeZone;
    // `Intl` answers some zones with their former names.
    return known.toLowerCase() === typed.toLowerCase() ? known : typed;
  } catch {
    return undefined;
  }
}

/** Only the places of the country in force are at hand. */
function readTown(typed: string, { country }: Rules): string | undefined {
  if (country !== region().country) return undefined;
  return (findPlace(typed) ?? (/\d/.test(typed) ? undefined : obviousPlace(typed)))?.id;
}

/** Written with commas. One bad item spoils the list. */
const listOf =
  (readItem: (typed: string) => string | undefined) =>
  (typed: string): string[] | undefined => {
    const items = typed
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(readItem);
    return items.every((item) => item !== undefined) ? [...new Set(items)] : undefined;
  };

function readDomain(typed: string): string | undefined {
  const name = typed.replace(/^@/, '');
  const domain = /^[\p{L}\d.-]+$/u.test(name) ? asciiDomain(name) : '';
  return /^([a-z\d-]+\.)+[a-z][a-z\d-]+$/.test(domain) ? domain : undefined;
}

function readColour(typed: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

function readFactor(typed: string): number | undefined {
  const factor = /^\d+([.,]\d+)?$/.test(typed) ? Number(typed.replace(',', '.')) : NaN;
  return factor <= 100 ? factor : undefined;
}

/** A new rule is an entry here, its name in `RULE_NAMES`, and its messages. */
export const RULES: { [Name in RuleName]: Rule<Rules[Name]> } = {
  country: {
    read: capitalsIf(usualIn),
    usual: () => DEFAULT_REGION.country,
    sets(country, rules) {
      const { currency, timeZone, units } = usualHere({ ...rules, country });
      const town = country === rules.country ? rules.town : null;
      return { currency, timeZone, units, town, ...withDecimals(currency, rules) };
    },
  },
  currency: {
    read: capitalsIf(isCurrency),
    usual: (rules) => usualHere(rules).currency,
    sets: withDecimals,
  },
  timeZone: { read: readTimeZone, usual: (rules) => usualHere(rules).timeZone },
  units: { read: oneOf(['cm', 'in']), usual: (rules) => usualHere(rules).units },
  language: { read: oneOf(LOCALES), usual: () => DEFAULT_REGION.language },
  town: { read: readTown, usual: () => null },
  joining: { read: oneOf(JOINING), usual: () => DEFAULT_POLICY.joining },
  domains: { read: listOf(readDomain), usual: () => [] },
  visibility: { read: oneOf(VISIBILITY), usual: () => DEFAULT_POLICY.visibility },
  approval: { read: oneOf(APPROVAL), usual: () => DEFAULT_POLICY.approval },
  moderators: {
    read: listOf((typed) => newEmail.safeParse(typed).data?.toLowerCase()),
    usual: () => [],
  },
  colour: { read: readColour, usual: () => null },
  co2ePerKg: { read: readFactor, usual: () => DEFAULT_POLICY.co2ePerKg },
};
