import { ApiError } from '@/lib/ui/api';
import type { Photo } from '../photo';
import { PhotoList } from './photo-list';

const photo = (_id: string): Photo => ({ _id, width: 4, height: 3 });
const files = (...names: string[]) => names.map((name) => new File(['x'], name));

/** A list whose uploads end when the test says so. */
function setUp(initial: Photo[] = []) {
  const sent = new Map<string, PromiseWithResolvers<Photo> & { signal: AbortSignal }>();
  const list = new PhotoList(initial, (file, _onProgress, signal) => {
    const upload = { signal } as NonNullable<ReturnType<typeof sent.get>>;
    sent.set(file.name, upload);
    return new Promise((resolve, reject) => Object.assign(upload, { resolve, reject }));
  });
  return { list, sent, finish: async (name: string) => sent.get(name)!.resolve(photo(name)) };
}

test('sends two at a time, and keeps the chosen order whichever ends first', async () => {
  const { list, sent, finish } = setUp([photo('old')]);
  list.add(files('a', 'b', 'c'));
  const settled = list.settled();
  expect([...sent.keys()]).toEqual(['a', 'b']);
  list.move(list.entries()[3].key, 0);
  for (const name of ['b', 'c', 'a']) await finish(name);
  expect(await settled).toEqual(['c', 'old', 'a', 'b']);
});

test('does not settle on ids until a failed photo is retried', async () => {
  const { list, sent, finish } = setUp();
  list.add(files('a'));
  sent.get('a')!.reject(new ApiError(0));
  expect(await list.settled()).toBeNull();
  list.retry(list.entries()[0].key);
  await finish('a');
  expect(await list.settled()).toEqual(['a']);
});

test('removing a photo cancels its upload, and a late answer does not bring it back', async () => {
  const { list, sent, finish } = setUp();
  list.add(files('a'));
  list.remove(list.entries()[0].key);
  expect(sent.get('a')!.signal.aborted).toBe(true);
  await finish('a');
  expect(await list.settled()).toEqual([]);
});

test('takes no more than eight, and does not send a file that is too big', () => {
  const { list, sent } = setUp([...'1234567'].map(photo));
  expect(list.add([new File([new Uint8Array(10 * 2 ** 20 + 1)], 'big'), ...files('a')])).toBe(1);
  expect(list.entries()[7]).toMatchObject({ state: 'failed', error: { status: 413 } });
  expect(sent.size).toBe(0);
});
