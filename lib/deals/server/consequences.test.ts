import type { Advert } from '@/lib/adverts/schema';
import { database, inTransaction } from '@/lib/platform/database';
import { moveClock } from '@/lib/testing/clock';
import { createOperator } from '@/lib/testing/console';
import { withDatabase } from '@/lib/testing/database';
import {
  accepted,
  choose,
  DAY,
  fixPickup,
  flagsOf,
  fromNow,
  offer,
  step,
  toggle,
} from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import type { Preview } from '../consequences';
import { markSparingDeals } from './marks';
import { deals } from './model';

withDatabase();

let ana: TestMember, ben: TestMember, eva: TestMember;
let table: Advert, lamp: Advert;

beforeEach(async () => {
  [ana, ben, eva] = await Promise.all([
    createMember('Ana'),
    createMember('Ben'),
    createMember('Eva'),
  ]);
  [table, lamp] = [await createAdvert(ana), await createAdvert(ana, { name: 'Lamp' })];
});

async function preview(
  member: TestMember,
  action: string,
  fields = {},
  lng = 'en',
): Promise<Preview> {
  const sent = { action, advertIds: [table._id], ...fields };
  return (await member.api.post(`/api/deals/consequences?lng=${lng}`, sent)).body;
}

async function operatorsPreview(action: string, target: string): Promise<Preview> {
  const { send } = await createOperator();
  return (await send('POST', '/api/console/consequences', { body: { action, target } })).body;
}

const decide = async (action: string, target: string) =>
  (await createOperator()).decide(action, target, 'Stolen.');

/** Ben's deal in each open state. */
const OPEN = {
  offered: () => offer(ben, table),
  'reserved for': async () => {
    await step(ana, await offer(ben, table), 'counter', { price: 110 });
    return (await choose(ana, table, { mark: 'reserved', with: 'Ben' })).body.deal;
  },
  waiting: async () => {
    await accepted(ana, eva, table);
    return accepted(ana, ben, table);
  },
  called: async () => {
    const held = await accepted(ana, eva, table);
    const deal = await accepted(ana, ben, table);
    await step(eva, held, 'cancel');
    return deal;
  },
  agreed: () => accepted(ana, ben, table),
  'agreed bundle': () => accepted(ana, ben, [lamp, table]),
};
type Open = keyof typeof OPEN;

const ACTIONS: Record<
  string,
  {
    ask: () => Promise<Preview>;
    act: () => Promise<{ status: number }>;
    /** What becomes of Ben's deal, where it is not lost. */
    usually?: string;
    but?: Partial<Record<Open, string>>;
  }
> = {
  deleting: {
    ask: () => preview(ana, 'delete'),
    act: () => ana.api.delete(`/api/adverts/${table._id}`),
  },
  'changing the type': {
    ask: () => preview(ana, 'change-type'),
    act: () => ana.api.patch(`/api/adverts/${table._id}`, { type: 'buy' }),
  },
  'marking sold': {
    ask: () => preview(ana, 'sell'),
    act: () => toggle(ana, table, 'sold', true),
    but: { agreed: 'completed' },
  },
  'selling to him': {
    ask: () => preview(ana, 'sell-to', { with: 'Ben' }),
    act: () => choose(ana, table, { mark: 'sold', with: 'Ben' }),
    usually: 'completed',
  },
  'selling to someone else': {
    ask: () => preview(ana, 'sell-to'),
    act: () => choose(ana, table, { mark: 'sold' }),
    but: { agreed: 'cancelled', 'agreed bundle': 'cancelled' },
  },
  'un-reserving': {
    ask: () => preview(ana, 'release'),
    act: () => toggle(ana, table, 'reserved', false),
    usually: 'open',
    but: { agreed: 'cancelled', 'agreed bundle': 'cancelled' },
  },
  'blocking him': {
    ask: () => preview(ana, 'block', { with: 'Ben' }),
    act: () => ana.api.post('/api/blocks/Ben'),
  },
  'blocking her': {
    ask: () => preview(ben, 'block', { with: 'Ana' }),
    act: () => ben.api.post('/api/blocks/Ana'),
  },
  'deleting her account': {
    ask: () => preview(ana, 'delete-account'),
    act: () => ana.api.delete('/api/users/me'),
  },
  'deleting his account': {
    ask: () => preview(ben, 'delete-account'),
    act: () => ben.api.delete('/api/users/me'),
  },
  removing: {
    ask: () => operatorsPreview('remove-advert', table._id),
    act: () => decide('remove-advert', table._id),
  },
  'suspending her': {
    ask: () => operatorsPreview('suspend-user', ana._id),
    act: () => decide('suspend-user', ana._id),
  },
  'suspending him': {
    ask: () => operatorsPreview('suspend-user', ben._id),
    act: () => decide('suspend-user', ben._id),
  },
  'erasing her': {
    ask: () => operatorsPreview('erase-user', ana._id),
    act: async () => (await createOperator()).send('DELETE', `/api/console/members/${ana._id}`),
  },
};

const everything = () =>
  Promise.all(
    ['deals', 'adverts', 'notifications'].map((name) =>
      database()
        .collection(name)
        .find({}, { projection: { _id: 1, version: 1, reserved: 1, sold: 1 } })
        .toArray(),
    ),
  );

describe.each(Object.entries(ACTIONS))('%s', (_, { ask, act, usually = 'lost', but = {} }) => {
  test.each(Object.keys(OPEN) as Open[])(
    'does what its preview said to a deal that is %s',
    async (open) => {
      const { _id } = await OPEN[open]();
      await offer(eva, lamp);
      const ids = await deals().distinct('_id', { isOpen: true });
      const before = await everything();
      const { results, count } = await ask();
      expect(await everything()).toEqual(before);

      expect((await act()).status).toBeLessThan(300);
      const ended = await deals()
        .find({ _id: { $in: ids }, isOpen: false })
        .toArray();
      const said = Object.fromEntries(results.map(({ dealId, outcome }) => [dealId, outcome]));
      expect(said).toEqual(Object.fromEntries(ended.map((deal) => [deal._id, deal.state])));
      expect(count).toBe(ended.length);
      expect(said[_id] ?? 'open').toBe(but[open] ?? usually);
    },
  );
});

test('a preview says which deals and whose, weightiest first, in the reader’s language', async () => {
  await offer(eva, [table, lamp]);
  await fixPickup(ana, ben, await accepted(ana, ben, table), fromNow(DAY));
  const words = ({ summary, results }: Preview) => [summary, ...results.map(({ text }) => text)];

  expect(words(await preview(ana, 'sell'))).toEqual([
    'This completes 1 deal and ends 1 deal for good. The other side is told.',
    'Completes your deal with Ben for “Oak table” (agreed at €100, with a pickup fixed).',
    'Ends your deal with Eva for “Oak table” and 1 more (an open offer).',
  ]);
  expect(words(await preview(eva, 'block', { with: 'ana' }, 'es'))).toEqual([
    'Esto anula 1 trato para siempre. Le diremos que ha terminado, pero no por qué.',
    'Anula tu trato con Ana por «Oak table» y 1 más (oferta abierta).',
  ]);
  expect(words(await operatorsPreview('remove-advert', lamp._id))).toEqual([
    'This ends 1 deal for good. Both sides are told.',
    'Ends the deal between Ana and Eva for “Oak table” and 1 more (an open offer).',
  ]);
});

test('it names nothing of another’s advert, nor a deal whose time has run out', async () => {
  const NOTHING = { count: 0, summary: null, results: [] };
  await offer(ben, table);
  expect(await preview(eva, 'delete')).toEqual(NOTHING);
  expect(await preview(ben, 'sell')).toEqual(NOTHING);
  moveClock(2 * DAY);
  expect(await preview(ana, 'delete')).toEqual(NOTHING);
});

test.each([
  ['remove', {}, 'action'],
  ['delete', { advertIds: [] }, 'advertIds'],
  ['block', {}, 'with'],
  ['block', { with: 'Ana' }, 'with'],
])('%s with %j is refused for its %s', async (action, fields, field) => {
  expect(await preview(ana, action, fields)).toMatchObject({ errors: [{ field }] });
});

describe('a mark that spares deals', () => {
  const mark = (flags: { sold: boolean; reserved?: boolean; wasSold?: boolean }) =>
    inTransaction((session) =>
      markSparingDeals(
        { ownerId: ana._id, advertId: table._id, wasSold: false, ...flags },
        session,
      ),
    );

  test.each(Object.keys(OPEN) as Open[])(
    'neither sells nor frees past a deal that is %s',
    async (open) => {
      await OPEN[open]();
      const [before, { reserved }] = [await everything(), await flagsOf(table)];
      expect(await mark({ sold: true })).toBe(reserved ? 'held' : 'offers');
      expect(await mark({ sold: false, reserved: false })).toBe(reserved ? 'held' : 'marked');
      expect(await everything()).toEqual(before);
    },
  );

  test('undoes only a sale that the member knew of', async () => {
    expect(await mark({ sold: true })).toBe('marked');
    expect(await mark({ sold: false })).toBe('sold-meanwhile');
    expect(await flagsOf(table)).toEqual({ sold: true, reserved: false });
    expect(await mark({ sold: false, reserved: true, wasSold: true })).toBe('marked');
    expect(await flagsOf(table)).toEqual({ sold: false, reserved: true });
  });
});
