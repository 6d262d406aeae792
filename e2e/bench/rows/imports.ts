import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import Papa from 'papaparse';
import { syntheticAdverts } from '@/lib/cli/seed/adverts';
import type { ImportSummary } from '@/lib/imports/schema';
import type { Site } from '../../support/start-site';
import type { Catalogue, Row } from '../catalogue';
import { withConnection } from '../connection';
import { percentile, timed } from '../measure';
import { register } from '../members';
import { uncached, visit } from '../pages';
import { atMost, figure } from '../report';

const PAUSE_MS = 10;

function sheetOf(rows: number): FormData {
  const lines = [...syntheticAdverts(rows, [''], 21)].map((advert, at) => {
    const { name, description, priceCents, tags, condition, widthCm, depthCm, heightCm } = advert;
    const price = (priceCents / 100).toFixed(2);
    return {
      reference: `R-${at}`,
      name,
      description,
      price,
      tags,
      condition,
      widthCm,
      depthCm,
      heightCm,
    };
  });
  const form = new FormData();
  form.append('file', new File([Papa.unparse(lines)], 'stock.csv'));
  return form;
}

/** Seconds to preview, to apply, and then to raise the last alerts, for a member with no adverts yet. */
async function importing(site: Site, rows: number) {
  const [member, sheet] = [await register(site.url), sheetOf(rows)];
  let path = '';
  const preview = await timed(async () => {
    path = `/api/imports/${(await member.call<ImportSummary>('/api/imports', sheet))._id}`;
  });
  const apply = await timed(async () => {
    let summary = await member.call<ImportSummary>(`${path}/apply`, {});
    while (summary.state !== 'done')
      summary = await sleep(250).then(() => member.call(`${path}?rows=false`));
    assert.equal(summary.counts.create, rows, 'Some rows did not go in.');
  });
  const follow = await timed(() =>
    site.withDatabase(async (db) => {
      while (await db.collection('tasks').findOne({ kind: 'alerts' })) await sleep(100);
    }),
  );
  return { preview: preview / 1000, apply: apply / 1000, all: (preview + apply + follow) / 1000 };
}

/** The 99th percentile of uncached pages, asked for one at a time until `work` has ended. */
function slowestDuring({ port, pages }: Catalogue, work: Promise<unknown>): Promise<number> {
  const mix = [pages.home, pages.list, pages.advert].map(uncached);
  let isDone = false;
  work.finally(() => (isDone = true)).catch(() => {});
  return withConnection(port, async (connection) => {
    const times: number[] = [];
    for (; !isDone; await sleep(PAUSE_MS))
      times.push((await visit(connection, mix[times.length % mix.length]!)).ms);
    await work;
    return percentile(times, 0.99);
  });
}

export const imports: Row = async ({ big, scaled }) => {
  const [few, many] = [scaled(200), scaled(2000)];
  await slowestDuring(big, importing(big.site, few));
  const idle = await slowestDuring(big, sleep(scaled(10) * 1000));
  const [small, large] = [await importing(big.site, few), await importing(big.site, many)];
  const busy = await slowestDuring(big, importing(big.site, many));
  return [
    atMost(`Previewing ${figure(many)} rows`, large.preview, 5, ' s'),
    atMost('Applying them', large.apply, 60, ' s'),
    atMost(
      `Both and their alerts, against ${few} rows`,
      large.all / small.all,
      12,
      '×',
      `${figure(large.all)} and ${figure(small.all)} s`,
    ),
    atMost(
      'Uncached pages meanwhile, 99th percentile, against idle',
      busy / idle,
      3,
      '×',
      `${figure(busy)} and ${figure(idle)} ms`,
    ),
  ];
};
