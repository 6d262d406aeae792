import fc from 'fast-check';
import { formOf } from '@/lib/testing/api';
import { readBody } from './read-body';

const URL = 'http://localhost/api/photos';
const post = (body: BodyInit, type?: string) =>
  new Request(URL, {
    method: 'POST',
    body,
    duplex: 'half',
    ...(type && { headers: { 'content-type': type } }),
  } as RequestInit);

async function encoded(fields: Record<string, unknown>) {
  const request = post(formOf(fields));
  return {
    type: request.headers.get('content-type')!,
    bytes: Buffer.from(await request.arrayBuffer()),
  };
}

/** An upload that sends its first bytes and then nothing, until it is ended. */
function stalled(uploader: string) {
  let end = () => {};
  const body = new ReadableStream({
    start(controller) {
      controller.enqueue(Buffer.from('--x\r\n'));
      end = () => controller.error(new Error('Hung up'));
    },
  });
  const outcome = readBody(post(body, 'multipart/form-data; boundary=x'), uploader);
  return { end, refusal: outcome.catch(({ status, key }) => ({ status, key })) };
}

test('a form comes out as it went in', async () => {
  const image = Buffer.from(Array.from({ length: 300_000 }, (_, at) => at % 251));
  const fields = { name: 'Lámpara 🛋\r\n--', tags: ['a', 'b'], empty: '' };
  const read = (await readBody(post(formOf({ ...fields, image })), 'ana')) as { image: File };
  expect(read).toMatchObject(fields);
  expect(Buffer.from(await read.image.arrayBuffer()).equals(image)).toBe(true);
});

test('a damaged form is read or refused, and never holds up the next', async () => {
  const { type, bytes } = await encoded({ name: 'Oak', image: Buffer.from('picture'), tags: 'a' });
  const place = fc.nat(bytes.length);
  await fc.assert(
    fc.asyncProperty(place, place, async (from, to) => {
      const damaged = Buffer.concat([bytes.subarray(0, from), bytes.subarray(to)]);
      const status = await readBody(post(damaged, type), 'ana').then(
        () => 200,
        (error) => error.status,
      );
      expect([200, 400]).toContain(status);
    }),
    { seed: 1, numRuns: 500 },
  );
  for (let length = 1; length < bytes.length - '--\r\n'.length; length++) {
    await expect(readBody(post(bytes.subarray(0, length), type), 'ana')).rejects.toMatchObject({
      status: 400,
    });
  }
});

test('a form of thousands of fields is refused', async () => {
  await expect(
    readBody(post(formOf({ tags: Array(5000).fill('Garden') })), 'ana'),
  ).rejects.toMatchObject({
    key: 'limits.errors.tooManyFields',
  });
});

test('stalled uploads use up only their sender’s share, until they end', async () => {
  const uploads = Array.from({ length: 24 }, () => stalled('ana'));
  expect(await stalled('ana').refusal).toMatchObject({ status: 429 });
  expect(await readBody(post(formOf({ name: 'Oak' })), 'ben')).toEqual({ name: 'Oak' });

  for (const { end } of uploads) end();
  await Promise.all(uploads.map(({ refusal }) => refusal));
  expect(await readBody(post(formOf({ name: 'Oak' })), 'ana')).toEqual({ name: 'Oak' });
});

test('a body that stops arriving is given up after a minute', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
  const outcome = readBody(post(new ReadableStream(), 'application/json')).catch(
    (error) => error.key,
  );
  await jest.advanceTimersByTimeAsync(60_000);
  jest.useRealTimers();
  expect(await outcome).toBe('limits.errors.stalled');
});
