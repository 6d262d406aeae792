import { isOperator } from '@/lib/console/server/access';
import { paths } from '@/lib/shared/paths';
import type { Visit } from './visit';

// All of it but the way in.
const CONSOLE = /^(\/api)?\/console(?!\/enter\/[^/]+$)(\/|$)/;

export function isForConsole({ path }: Visit): boolean {
  return CONSOLE.test(path);
}

/**
 * Sends anyone but the operator to an address at which there is nothing. Each page and call checks
 * for itself too, but could not answer just as an unknown one does, whatever the method.
 */
export async function gate(visit: Visit): Promise<Visit> {
  if (await isOperator(visit.request.headers.cookie)) return visit;
  const path = visit.isApi ? '/api' : paths.notFound;
  return { ...visit, path, url: path + visit.url.slice(visit.path.length) };
}
