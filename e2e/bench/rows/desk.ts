import { importAdverts } from '@/lib/adverts/server/import';
import { syntheticAdverts } from '@/lib/cli/seed/adverts';
import { connectDatabase, disconnectDatabase } from '@/lib/platform/database';
import { paths } from '@/lib/shared/paths';
import type { Row } from '../catalogue';
import { withConnection } from '../connection';
import { median } from '../measure';
import { register } from '../members';
import { visit, type Page } from '../pages';
import { atMost, figure } from '../report';

async function deskWith(url: string, count: number): Promise<Page> {
  const member = await register(url);
  const { user } = await member.call<{ user: { _id: string } }>('/api/users/me');
  await importAdverts([...syntheticAdverts(count, [user._id], count)]);
  const shows = (html: string) => html.includes(`All (${count.toLocaleString('en')})`);
  return { name: 'desk', path: () => paths.myAdverts, cookie: member.cookie, status: 200, shows };
}

export const desk: Row = async ({ big: { site, port }, scaled }) => {
  await connectDatabase(site.databaseUri());
  const desks = await Promise.all([20, 2000].map((count) => deskWith(site.url, count))).finally(
    disconnectDatabase,
  );
  const times: number[][] = [[], []];
  await withConnection(port, async (connection) => {
    for (let turn = 0; turn < scaled(240); turn++)
      times[turn % 2]!.push((await visit(connection, desks[turn % 2]!)).ms);
  });
  // The first third only warms up.
  const [few, many] = times.map((all) => median(all.slice(all.length / 3))) as [number, number];
  return [
    atMost(
      'My adverts with 2,000, against 20',
      many / few,
      1.5,
      '×',
      `${figure(many)} and ${figure(few)} ms`,
    ),
  ];
};
