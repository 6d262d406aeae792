import assert from 'node:assert/strict';
import { MAX_OPEN_DEALS } from '@/lib/deals/limits';
import type { Deal } from '@/lib/deals/schema';
import { paths } from '@/lib/shared/paths';
import type { Bench, Row } from '../catalogue';
import { withConnection } from '../connection';
import { cpuWithDatabase, inParallel, mean, median, range, timed } from '../measure';
import { register, type Member } from '../members';
import { visit, type Page } from '../pages';
import { atMost, figure, type Finding } from '../report';

const DAY_MS = 24 * 60 * 60_000;
const ROUNDS = 4;

async function offer(buyer: Member, { _id }: { _id: string }): Promise<Deal> {
  return (await buyer.call<{ deal: Deal }>('/api/deals', { advertIds: [_id], price: 150 })).deal;
}

async function take(member: Member, { _id, version }: Deal, step: string, fields = {}) {
  const body = { step, version, ...fields };
  const { deal } = await member.call<{ deal: Deal }>(`/api/deals/${_id}/steps`, body);
  assert.equal(deal.version, version + 1);
  return deal;
}

/** The steps of a whole sale, in turn with as many messages between the same two members. */
async function stepAgainstMessage({ big: { site }, scaled }: Bench): Promise<Finding[]> {
  const [seller, buyer] = await Promise.all([register(site.url), register(site.url)]);
  const time = new Date(Date.now() + 2 * DAY_MS).toISOString();
  const sale: [Member, string, object?][] = [
    [seller, 'counter', { price: 170 }],
    [buyer, 'counter', { price: 160 }],
    [seller, 'accept'],
    [buyer, 'propose-times', { times: [time] }],
    [seller, 'fix-time', { time }],
    [seller, 'set-address', { address: 'Calle del Olmo 9' }],
    [seller, 'complete'],
  ];

  async function round() {
    const pairs = await inParallel(range(scaled(40)), async () => {
      const advert = await seller.publish();
      const deal = await offer(buyer, advert);
      return { deal, ...(await buyer.call<{ chatId: string }>(`/api/deals/${deal._id}/chat`, {})) };
    });
    type Work = (pair: (typeof pairs)[number], turn: (typeof sale)[number]) => Promise<unknown>;
    async function costOf(work: Work) {
      const before = cpuWithDatabase(site);
      const times = [];
      for (const pair of pairs)
        for (const turn of sale) times.push(await timed(() => work(pair, turn)));
      return { times, cpu: (cpuWithDatabase(site) - before) / times.length };
    }
    return {
      step: await costOf(async (pair, [member, step, fields]) => {
        pair.deal = await take(member, pair.deal, step, fields);
      }),
      message: await costOf(({ chatId }, [member]) =>
        member.call(`/api/chat/${chatId}/message`, { text: 'Could I come on Saturday?' }),
      ),
    };
  }

  await round();
  const rounds: Awaited<ReturnType<typeof round>>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  const [step, message] = (['step', 'message'] as const).map((kind) => {
    const times = rounds.flatMap((one) => one[kind].times);
    return { times, ms: mean(times), cpu: mean(rounds.map((one) => one[kind].cpu)) };
  }) as [Cost, Cost];
  const msOf = (name: string) =>
    figure(mean(step.times.filter((_, at) => sale[at % sale.length]![1] === name)));
  return [
    atMost(
      'A step of a whole sale, mean time, against a chat message',
      step.ms / message.ms,
      2,
      '×',
      `${figure(step.ms)} and ${figure(message.ms)} ms; counter ${msOf('counter')}, accept ${msOf('accept')}, complete ${msOf('complete')}`,
    ),
    atMost(
      'CPU of that step, against a chat message',
      step.cpu / message.cpu,
      2,
      '×',
      `${figure(step.cpu)} and ${figure(message.cpu)} ms`,
    ),
  ];
}

interface Cost {
  times: number[];
  ms: number;
  cpu: number;
}

/** A seller with ten offers on each advert. They declined nine, and the last waits for them. */
async function dealsPageOf(siteUrl: string, deals: number): Promise<Page> {
  const [seller, buyer] = await Promise.all([register(siteUrl), register(siteUrl)]);
  await inParallel(range(Math.ceil(deals / 10)), async () => {
    const advert = await seller.publish();
    for (let ended = 0; ended < 9; ended++)
      await take(seller, await offer(buyer, advert), 'decline');
    await offer(buyer, advert);
  });
  const shows = (html: string) => new Set(html.match(/href="\/deals\/[\da-f]{24}"/g)).size === 15;
  return { name: 'deals', path: () => paths.deals, cookie: seller.cookie, status: 200, shows };
}

async function manyAgainstFew({ big: { site, port }, scaled }: Bench): Promise<Finding> {
  const count = Math.max(scaled(2000), 20);
  const pages = [await dealsPageOf(site.url, count), await dealsPageOf(site.url, 20)];
  const times = pages.map((): number[] => []);
  await withConnection(port, async (connection) => {
    for (let turn = -20; turn < scaled(200); turn++) {
      for (const [at, page] of pages.entries()) {
        const { ms } = await visit(connection, page);
        if (turn >= 0) times[at]!.push(ms);
      }
    }
  });
  const [many, few] = times.map(median) as [number, number];
  const work = `The Deals page with ${figure(count)} deals, against 20`;
  return atMost(work, many / few, 1.5, '×', `${figure(many)} and ${figure(few)} ms`);
}

const CANCELS = 10;

/** CPU of the server and the database, on an advert with a deal accepted from each of `buyers`. */
async function costsOfLine({ site, port }: Bench['big'], buyers: Member[]) {
  const seller = await register(site.url);
  const advert = await seller.publish();
  const line: Deal[] = [];
  for (const buyer of buyers) line.push(await take(seller, await offer(buyer, advert), 'accept'));
  async function cpuOf(work: () => Promise<unknown>): Promise<number> {
    const before = cpuWithDatabase(site);
    await work();
    return cpuWithDatabase(site) - before;
  }

  const shows = (html: string) => html.split('<h2').length > buyers.length;
  const path = () => paths.interest(advert._id);
  const owners = { name: "owner's", path, cookie: seller.cookie, status: 200, shows };
  const views: number[] = [];
  await withConnection(port, async (connection) => {
    while (views.length < CANCELS) views.push(await cpuOf(() => visit(connection, owners)));
  });
  const cancels: number[] = [];
  for (let holder = line.shift()!; cancels.length < CANCELS;) {
    cancels.push(await cpuOf(() => take(seller, holder, 'cancel')));
    const called = await seller.call<{ deal: Deal }>(`/api/deals/${line.shift()!._id}`);
    holder = await take(seller, called.deal, 'accept');
  }
  for (const buyer of buyers.slice(0, CANCELS)) await offer(buyer, advert);
  const sale = await cpuOf(() =>
    seller.call(`/api/deals/advert/${advert._id}/choice`, { mark: 'sold' }),
  );
  return {
    'Cancelling the holder': mean(cancels),
    "The owner's page of who is interested": mean(views),
    'Selling to someone else': sale,
  };
}

/** Four times the deals may cost four times as much, with some room for noise. */
export const line: Row = async ({ big }) => {
  const buyers = await inParallel(range(MAX_OPEN_DEALS), () => register(big.site.url));
  const quarter = buyers.slice(0, MAX_OPEN_DEALS / 4);
  await costsOfLine(big, quarter);
  const [few, many] = [await costsOfLine(big, quarter), await costsOfLine(big, buyers)];
  return (Object.keys(few) as (keyof typeof few)[]).map((work) =>
    atMost(
      `${work}, CPU with ${buyers.length} open deals against ${quarter.length}`,
      many[work] / few[work],
      5,
      '×',
      `${figure(many[work])} and ${figure(few[work])} ms`,
    ),
  );
};

export const deals: Row = async (bench) => [
  ...(await stepAgainstMessage(bench)),
  await manyAgainstFew(bench),
];
