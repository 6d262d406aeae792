import fc from 'fast-check';
import { callApi } from '@/lib/ui/api';
import type { Message } from '../schema';
import { Conversation } from './conversation';

jest.mock('../../ui/api', () => ({ ...jest.requireActual('../../ui/api'), callApi: jest.fn() }));

const PAGE = 3;
const settle = () => new Promise((resolve) => setImmediate(resolve));

type Fate = 'arrives' | 'lost' | 'answer lost';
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
    if (path.endsWith('/message')) return { message: store('me', body!.text!, body!.clientId) };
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
        const answer = fate === 'lost' ? undefined : serve(path, request);
        if (fate === 'arrives') resolve(answer);
        else reject(Object.assign(new Error('Lost'), { name: 'ApiError', status: 0 }));
      }),
    );
  });
  return { stored, events, calls, readMarks, store };
}

const step = fc.record({
  kind: fc.constantFrom('write', 'they write', 'event', 'repeat', 'drop', 'call', 'call', 'read'),
  which: fc.nat(20),
  fate: fc.constantFrom<Fate>('arrives', 'arrives', 'lost', 'answer lost'),
});

test('whatever is dropped, repeated or reordered, each message ends up shown once, in order', async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 60, size: 'max' }),
    async (steps) => {
      const { stored, events, calls, readMarks, store } = createNetwork();
      const room = new Conversation('chat', 'me', { messages: [], hasMore: false, readByOther: 0 });
      const written: string[] = [];

      for (const [at, { kind, which, fate }] of steps.entries()) {
        const event = events[which % events.length];
        if (kind === 'write') room.send(written[written.push(`mine ${at}`) - 1]!);
        if (kind === 'they write') store('them', `theirs ${at}`);
        if (event && (kind === 'event' || kind === 'repeat')) room.receive(event);
        if (event && (kind === 'event' || kind === 'drop')) events.splice(events.indexOf(event), 1);
        if (kind === 'call') calls.splice(which % calls.length, 1)[0]?.(fate);
        if (kind === 'read') void room.markRead();
        await settle();

        const { messages, outgoing } = room.snapshot();
        const seqs = messages.map(({ seq }) => seq);
        expect(seqs).toEqual([...new Set(seqs)].sort((a, b) => a - b));
        const own = [...messages.filter(({ sender }) => sender._id === 'me'), ...outgoing];
        expect(own.map(({ text }) => text).sort()).toEqual(written.toSorted());
        // Nothing is marked read past a message that has not been shown.
        for (const mark of readMarks.splice(0)) expect(seqs[mark - 1]).toBe(mark);
      }

      const recover = async () => {
        for (await settle(); calls.length > 0; await settle()) calls.shift()!('arrives');
      };
      await recover();
      for (const failed of room.snapshot().outgoing) room.post(failed);
      void room.catchUp();
      await recover();
      expect(room.snapshot()).toMatchObject({ messages: stored, outgoing: [] });
      expect(stored.filter(({ clientId }) => clientId)).toHaveLength(written.length);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 150 });
});
