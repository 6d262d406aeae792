import assert from 'node:assert/strict';
import type { Row } from '../catalogue';
import { textOf, withConnection, type Connection } from '../connection';
import { visit, type Page } from '../pages';
import { atMost } from '../report';

/** Text that survives minifying, and that only the library itself holds. */
const HEAVY_LIBRARIES = {
  swiper: 'updateSlidesClasses',
  zod: '$ZodError',
  'socket.io': 'io server disconnect',
};

async function scriptsOf(connection: Connection, page: Page) {
  const html = textOf((await visit(connection, page)).reply);
  // Only a browser without modules would load these.
  const loaded = html.replace(/<script [^>]*nomodule[^>]*>/gi, '');
  const scripts = [];
  for (const path of new Set(loaded.match(/\/_next\/static\/[^"\\]+\.js/g))) {
    const reply = await connection.get(path);
    assert.equal(reply.status, 200, `${path} answered ${reply.status}.`);
    scripts.push({ kB: reply.body.length / 1000, code: textOf(reply) });
  }
  assert(scripts.length > 0, `The ${page.name} page has no scripts.`);
  return scripts;
}

export const scripts: Row = ({ big: { port, pages } }) =>
  withConnection(port, async (connection) => {
    const findings = [];
    for (const page of [pages.home, pages.advert]) {
      const all = await scriptsOf(connection, page);
      const size = all.reduce((sum, { kB }) => sum + kB, 0);
      const heavy = Object.entries(HEAVY_LIBRARIES)
        .filter(([, mark]) => all.some(({ code }) => code.includes(mark)))
        .map(([name]) => name);
      findings.push(
        atMost(`Scripts of ${page.name}, as sent`, size, 165, ' kB', `${all.length} files`),
        atMost('Of swiper, zod and socket.io, among them', heavy.length, 0, '', heavy.join(', ')),
      );
    }
    return findings;
  });
