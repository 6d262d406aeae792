import { setImmediate as settle } from 'node:timers/promises';
import { createQueue, LIMITS, type Caller } from './queue';

const caller = (name: string, isGone = () => false): Caller => ({
  name,
  isMember: name.startsWith('member'),
  isGone,
});

/** A queue whose only place is taken until `drain` is called. */
function blockedQueue(limits: Partial<typeof LIMITS> = {}) {
  const queue = createQueue({ ...LIMITS, atOnce: 1, ...limits });
  const seen = { ran: [] as string[], refused: [] as string[] };
  let release = () => {};
  queue(caller('first'), () => new Promise<void>((resolve) => (release = resolve)));
  return {
    add(by: Caller, label = by.name) {
      queue(by, async () => void seen.ran.push(label)).catch(() => seen.refused.push(label));
    },
    drain: async () => (release(), await settle(), seen),
  };
}

test('callers take turns, however many requests each has sent', async () => {
  const { add, drain } = blockedQueue();
  for (const name of 'aaaabbc') add(caller(name));
  expect((await drain()).ran.join('')).toBe('abcabaa');
});

test('members go first, but cannot shut visitors out', async () => {
  const { add, drain } = blockedQueue();
  for (const name of 'vv') add(caller(name));
  for (let sent = 0; sent < 6; sent++) add(caller('member'), 'm');
  expect((await drain()).ran.join('')).toBe('mmmmvmmv');
});

test('when it is full, whoever has most waiting loses their newest', async () => {
  const { add, drain } = blockedQueue({ visitorsWaiting: 3 });
  for (const label of ['a1', 'a2', 'a3', 'a4', 'b1', 'member'])
    add(caller(label.replace(/\d/, '')), label);
  expect(await drain()).toEqual({ ran: ['member', 'a1', 'b1', 'a2'], refused: ['a4', 'a3'] });
});

test('work is dropped when its caller has gone', async () => {
  const { add, drain } = blockedQueue();
  add(caller('gone', () => true));
  add(caller('here'));
  expect(await drain()).toEqual({ ran: ['here'], refused: ['gone'] });
});

test('one caller never takes every place, and work that hangs gives its place up', async () => {
  const queue = createQueue({ ...LIMITS, workMs: 20 });
  const hang = jest.fn(() => new Promise(() => {}));
  const hung = [1, 2, 3].map(() => queue(caller('a'), hang).catch((error) => error.status));
  expect(await queue(caller('b'), async () => 'done')).toBe('done');
  expect(hang).toHaveBeenCalledTimes(2);
  expect(await Promise.all(hung)).toEqual([503, 503, 503]);
});
