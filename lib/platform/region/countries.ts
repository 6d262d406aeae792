import USUAL from './countries.json';

// The zones are those of the tz database's `zone.tab`; of several, the one where most people live.
const usual: Partial<Record<string, string>> = USUAL;

export const COUNTRIES = Object.keys(usual);

/** What a site in a country most likely wants, or nothing for a code that is no country's. */
export function usualIn(
  country: string,
): { currency: string; timeZone: string; units: 'cm' | 'in' } | undefined {
  const [currency, timeZone] = usual[country]?.split(' ') ?? [];
  const units = 'AS GU MP PR US VI'.includes(country) ? 'in' : 'cm';
  return currency && timeZone ? { currency, timeZone, units } : undefined;
}

/** With those of its outlying parts that have a code of their own. */
const EUROPEAN_UNION =
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK AX GF GP MF MQ RE YT';

export const isInEuropeanUnion = (country: string): boolean => EUROPEAN_UNION.includes(country);

/** Where the first floor is the one at street level. */
export const countsFloorsFromOne = (country: string): boolean =>
  'CA CL CO PE PR US'.includes(country);

/** Each reaches the police. Other countries' sites name no number. */
const EMERGENCY_NUMBERS = {
  '112': `${EUROPEAN_UNION} CH IN IS LI NO`,
  '911': 'AR CA CR DO EC HN MX PA PH PR PY SV US UY VE',
  '999': 'GB HK MY SG',
  '000': 'AU',
  '105': 'PE',
  '111': 'NZ',
  '123': 'CO',
  '133': 'CL',
};

export function emergencyNumberIn(country: string): string | undefined {
  return Object.entries(EMERGENCY_NUMBERS).find(([, where]) => where.includes(country))?.[0];
}
