import { Batch, MOST_PHOTOS, type StoredBatch } from './batch';

function browser() {
  let kept: string | undefined;
  const store = {
    read: () => kept && JSON.parse(kept),
    write: (batch: StoredBatch) => void (kept = JSON.stringify(batch)),
    discard: () => void (kept = undefined),
  };
  const send = ({ name }: File) =>
    name === 'stalls'
      ? new Promise<never>(() => undefined)
      : Promise.resolve({ _id: name, width: 4, height: 3 });
  return () => {
    const batch = new Batch(store, send);
    batch.restore();
    return batch;
  };
}

const files = (...names: string[]) => names.map((name) => new File(['x'], name));
const keyOf = (batch: Batch, at: number) => batch.snapshot().pieces[at]!.key;
const listed = (batch: Batch) =>
  batch
    .snapshot()
    .pieces.map(({ name, entries }) =>
      [name, ...entries.map((entry) => (entry.state === 'done' ? entry.photo._id : '…'))]
        .join(' ')
        .trim(),
    );

test('photos are joined, split and moved between pieces, and no word is lost', async () => {
  const open = browser();
  const batch = open();
  batch.addPhotos(files('a', 'b', 'c', 'd'));
  await batch.finishUploads();
  batch.reword(keyOf(batch, 1), { name: 'Lamp' });
  batch.joinWithPrevious(keyOf(batch, 1));
  batch.joinWithPrevious(keyOf(batch, 1));
  expect(listed(batch)).toEqual(['Lamp a b c', 'd']);
  batch.splitOffLastPhoto(keyOf(batch, 0));
  batch.movePhoto(3, keyOf(batch, 1), 0);
  expect(listed(batch)).toEqual(['Lamp a b', 'd c']);
  batch.removePhoto(0);
  batch.removePhoto(1);
  expect(listed(batch)).toEqual(['Lamp', 'd c']);
  expect(listed(open())).toEqual(['Lamp', 'd c']);
  expect(keyOf(open(), 1)).toBe(keyOf(batch, 1));
});

test('a reload counts the photos that had not arrived, and a discarded list stays away', async () => {
  const open = browser();
  const batch = open();
  batch.addPhotos(files('a'));
  await batch.finishUploads();
  batch.addPhotos(files('stalls'));
  const restored = open();
  expect(restored.snapshot().lostPhotos).toBe(1);
  expect(listed(restored)).toEqual(['a', '']);
  restored.discard();
  expect(open().snapshot()).toEqual({ pieces: [], published: [] });
});

test('photos past the most are left out, and counted', () => {
  const names = Array.from({ length: MOST_PHOTOS + 2 }, String);
  expect(browser()().addPhotos(files(...names))).toBe(2);
});
