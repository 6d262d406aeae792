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
  queue.add(caller('first'), () => new Promise<void>((resolve) => (release = resolve)));
  return {
    add(by: Caller, label = by.name) {
      const turn = queue.add(by, async () => void seen.ran.push(label));
      turn.result.catch(() => seen.refused.push(label));
      return turn;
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

test('work that another caller wants too is neither evicted nor left at the back', async () => {
  const { add, drain } = blockedQueue({ visitorsWaiting: 3 });
  add(caller('a'), 'a1');
  add(caller('a'), 'a2');
  add(caller('a'), 'shared').join(caller('b'));
  add(caller('c'));
  expect(await drain()).toEqual({ ran: ['a1', 'shared', 'c'], refused: ['a2'] });
});

test('work is dropped only when all who waited for it have gone, and makes room first', async () => {
  const { add, drain } = blockedQueue({ visitorsWaiting: 3 });
  const gone = () => true;
  add(caller('a', gone), 'abandoned').join(caller('b', gone));
  add(caller('c', gone), 'still wanted').join(caller('d'));
  add(caller('e', gone), 'abandoned too');
  add(caller('d'));
  expect(await drain()).toEqual({
    ran: ['still wanted', 'd'],
    refused: ['abandoned', 'abandoned too'],
  });
});

test('one caller never takes every place, and work that hangs gives its place up', async () => {
  const queue = createQueue({ ...LIMITS, workMs: 20 });
  const hang = jest.fn(() => new Promise(() => {}));
  const hung = [1, 2, 3].map(() =>
    queue.add(caller('a'), hang).result.catch((error) => error.status),
  );
  expect(await queue.add(caller('b'), async () => 'done').result).toBe('done');
  expect(hang).toHaveBeenCalledTimes(2);
  expect(await Promise.all(hung)).toEqual([503, 503, 503]);
});

test('it does one thing at a time while it gives way', async () => {
  const queue = createQueue();
  let finishWrite = () => {};
  const write = queue.giveWayTo(() => new Promise<void>((resolve) => (finishWrite = resolve)));
  // One that never ended would be timed out during some later test.
  const render = jest.fn(() => write.then(() => settle()));
  for (const name of 'ab') queue.add(caller(name), render);
  expect(render).toHaveBeenCalledTimes(1);

  finishWrite();
  await Promise.all([write, settle()]);
  expect(render).toHaveBeenCalledTimes(2);
});
