import { allCalls } from '../openapi';

// What no call describes: next-auth's own routes, and that an advert is read with any suffix.
const NEXT_AUTH = /^\/api\/auth\//;
const ADVERT_WITH_SUFFIX = /^\/api\/adverts\/[^/]+\//;

/** As Next chooses a route: 0 for a segment that is spelled out, which beats 1 for a parameter. */
function rankOf(template: string, path: string): string | undefined {
  const [wanted, given] = [template.split('/'), path.split('/')];
  const fits =
    wanted.length === given.length &&
    wanted.every((part, at) => part.startsWith('{') || part === given[at]);
  return fits ? wanted.map((part) => Number(part.startsWith('{'))).join('') : undefined;
}

/** The `Allow` header of an API path. */
export function allowedMethods(path: string): string {
  const ranks = allCalls.map((call) => rankOf(call.path, path));
  const [best] = ranks.filter(Boolean).sort();
  const calls = best ? allCalls.filter((_, at) => ranks[at] === best) : [];
  const methods = new Set(['OPTIONS', ...calls.map(({ method }) => method)]);
  if (!best && NEXT_AUTH.test(path)) methods.add('GET').add('POST');
  if (ADVERT_WITH_SUFFIX.test(path)) methods.add('GET');
  if (methods.has('GET')) methods.add('HEAD');
  return [...methods].sort().join(', ');
}
