import fc from 'fast-check';
import { moveClock } from '@/lib/testing/clock';
import { callApi } from '@/lib/ui/api';
import type { Message } from '../schema';
import { splitIntoMessages } from '../split';
import { Conversation } from './conversation';
import type { Written } from './kept';
import { sendUnsent } from './sending';

jest.mock('../../ui/api', () => ({ ...jest.requireActual('../../ui/api'), callApi: jest.fn() }));

const browserStorage = new Map<string, string>();
jest.mock('../../ui/storage', () => ({
  recall: (_: string, key: string) => browserStorage.get(key) ?? null,
  remember: (_: string, key: string, value: string | null) =>
    value === null ? browserStorage.delete(key) : browserStorage.set(key, value),
  storedKeys: () => [...browserStorage.keys()],
}));

const PAGE = 3;
const settle = () => new Promise((resolve) => setImmediate(resolve));

type Fate = 'arrives' | 'lost' | 'answer lost' | 'refused';
type Request = { query?: { after?: string }; body?: Record<string, string> };

/** A chat's server, behind a network that holds every event and call until it is given a fate. */
function createNetwork() {
  const stored: Message[] = [];
  const events: Message[] = [];
  const calls: ((fate: Fate) => void)[] = [];
  const readMarks: number[] = [];

  function store(senderId: string, text: string, clientId?: string) {
    const first = clientId && stored.find((one) => one.clientId === clientId);
    if (first) return first;
    const seq = stored.length + 1;
    const sender = { _id: senderId, username: senderId };
    stored.push({ _id: `m${seq}`, chatId: 'chat', seq, text, sender, clientId, createdAt: '' });
    events.push(stored.at(-1)!);
    return stored.at(-1)!;
  }

  function serve(path: string, { query, body }: Request) {
    if (path.endsWith('/message'))
      return {
        message: store('me', (body!.text ?? body!.phrase ?? body!.photoId)!, body!.clientId),
      };
    if (path.endsWith('/read')) return { success: true };
    const rest = stored.slice(Number(query?.after?.slice(1) ?? 0));
    // With no cursor the latest page comes, which is far longer than these chats.
    const messages = query?.after ? rest.slice(0, PAGE) : rest;
    return { messages, hasMore: rest.length > messages.length, readByOther: 0 };
  }

  (callApi as jest.Mock).mockImplementation((_method, path: string, request: Request) => {
    if (request.body?.upTo) readMarks.push(Number(request.body.upTo.slice(1)));
    return new Promise((resolve, reject) =>
      calls.push((fate) => {
        const answer = fate === 'lost' || fate === 'refused' ? undefined : serve(path, request);
        if (fate === 'arrives') resolve(answer);
        else
          reject(
            Object.assign(new Error('Lost'), {
              name: 'ApiError',
              status: fate === 'refused' ? 403 : 0,
            }),
          );
      }),
    );
  });
  async function recover() {
    for (await settle(); calls.length > 0; await settle()) calls.shift()!('arrives');
  }
  return { recover, stored, events, calls, readMarks, store };
}

function openRoom(messages: Message[], readerId = 'me') {
  const room = new Conversation('chat', readerId, {
    messages: [...messages],
    hasMore: false,
    readByOther: 0,
  });
  room.restore();
  void room.outbox.flush();
  return room;
}

const labelOf = ({ text, phrase, photo }: { text?: string; phrase?: string; photo?: object }) =>
  text ?? phrase ?? (photo as Written['photo'])!._id;

const WRITINGS: ((at: number) => Written[])[] = [
  (at) => [{ text: `mine ${at}` }],
  (at) => splitIntoMessages(`long ${at} `.repeat(45).trim()).map((text) => ({ text })),
  () => [{ phrase: 'lift' }],
  (at) => [{ photo: { _id: `photo ${at}`, width: 4, height: 3 } }],
];

const step = fc.record({
  kind: fc.constantFrom(
    ...['write', 'they write', 'event', 'repeat', 'drop', 'call', 'call', 'call'],
    ...['read', 'retry', 'reload', 'other page'],
  ),
  which: fc.nat(20),
  fate: fc.constantFrom<Fate>('arrives', 'arrives', 'lost', 'answer lost'),
});

beforeEach(() => browserStorage.clear());

test('whatever is dropped, repeated, reordered or reloaded, each message is sent and shown once, in order', async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 60, size: 'max' }),
    async (steps) => {
      const { stored, events, calls, readMarks, store, recover } = createNetwork();
      let room = openRoom([]);
      const written: string[] = [];

      for (const [at, { kind, which, fate }] of steps.entries()) {
        const event = events[which % events.length];
        if (kind === 'write') {
          const messages = WRITINGS[which % WRITINGS.length]!(at);
          written.push(...messages.map(labelOf));
          room.outbox.add(...messages);
        }
        if (kind === 'they write') store('them', `theirs ${at}`);
        if (event && (kind === 'event' || kind === 'repeat')) room.receive(event);
        if (event && (kind === 'event' || kind === 'drop')) events.splice(events.indexOf(event), 1);
        if (kind === 'call') calls.splice(which % calls.length, 1)[0]?.(fate);
        if (kind === 'read') void room.markRead();
        if (kind === 'retry') void room.outbox.flush();
        if (kind === 'other page') void sendUnsent('me');
        // The old page's calls may still arrive, as a second tab's would.
        if (kind === 'reload') room = openRoom(stored);
        await settle();

        const { messages, outgoing } = room.snapshot();
        const seqs = messages.map(({ seq }) => seq);
        expect(seqs).toEqual([...new Set(seqs)].sort((a, b) => a - b));
        const own = [...messages.filter(({ sender }) => sender._id === 'me'), ...outgoing];
        expect(own.map(labelOf).sort()).toEqual(written.toSorted());
        // Nothing is marked read past a message that has not been shown.
        for (const mark of readMarks.splice(0)) expect(seqs[mark - 1]).toBe(mark);
      }

      await recover();
      void room.outbox.flush();
      void room.catchUp();
      await recover();
      expect(room.snapshot()).toMatchObject({ messages: stored, outgoing: [] });
      expect(stored.filter(({ clientId }) => clientId).map(labelOf)).toEqual(written);
      expect(browserStorage.size).toBe(0);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 150 });
});

test('a refused or day-old message waits for its writer, and holds up no other', async () => {
  const { stored, calls, recover } = createNetwork();
  const before = openRoom([]);
  before.outbox.add({ text: 'Refused' }, { text: 'Old' });
  for (const fate of ['refused', 'lost'] as const) {
    calls.shift()!(fate);
    await settle();
  }
  moveClock(25 * 60 * 60_000);
  expect(openRoom([], 'someone else').snapshot().outgoing).toEqual([]);

  const room = openRoom([]);
  room.outbox.add({ text: 'New' });
  await recover();
  const { outgoing } = room.snapshot();
  expect(outgoing).toMatchObject([{ failure: { status: 403 } }, { text: 'Old', isHeld: true }]);
  room.outbox.retry(outgoing[1]!);
  await recover();
  expect(stored.map(labelOf)).toEqual(['New', 'Old']);
});

test('another page sends what its member left unsent, in order, unless it was discarded', async () => {
  const { stored, calls, recover } = createNetwork();
  const room = openRoom([]);
  room.outbox.add({ text: 'One' }, { text: 'Discarded' }, { text: 'Two' });
  calls.shift()!('answer lost');
  await settle();
  await sendUnsent('someone else');
  expect(calls).toEqual([]);

  void sendUnsent('me');
  room.outbox.remove([room.snapshot().outgoing[1]!.clientId]);
  await recover();
  expect(stored.map(labelOf)).toEqual(['One', 'Two']);
  expect(browserStorage.size).toBe(0);
});
