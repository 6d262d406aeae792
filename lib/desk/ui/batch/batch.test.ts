import { Batch, MOST_PHOTOS, type StoredBatch } from './batch';

const [SORIA, LUGO] = [
  { id: '1', name: 'Soria' },
  { id: '2', name: 'Lugo' },
];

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
    const batch = new Batch(store, send, 'en');
    batch.restore(SORIA);
    return batch;
  };
}

const files = (...names: string[]) => names.map((name) => new File(['x'], name));
const item = (batch: Batch, at: number) => batch.snapshot().items[at]!;
const listed = (batch: Batch) =>
  batch.snapshot().items.map((one) => {
    const { name, price } = one.draft.snapshot().values;
    const photos = batch
      .entriesOf(one)
      .map((entry) => (entry.state === 'done' ? entry.photo._id : '…'));
    return [name, price, ...photos].filter(Boolean).join(' ');
  });

test('photos are joined, split and moved between pieces, and no word is lost', async () => {
  const open = browser();
  const batch = open();
  batch.addPhotos(files('a', 'b', 'c', 'd'));
  await batch.finishUploads();
  item(batch, 1).draft.set({ name: 'Lamp' });
  batch.joinWithPrevious(item(batch, 1));
  batch.joinWithPrevious(item(batch, 1));
  expect(listed(batch)).toEqual(['Lamp a b c', 'd']);
  batch.splitOffLastPhoto(item(batch, 0));
  batch.movePhoto(3, item(batch, 1), 0);
  expect(listed(batch)).toEqual(['Lamp a b', 'd c']);
  batch.removePhoto(0);
  batch.removePhoto(1);
  expect(listed(batch)).toEqual(['Lamp', 'd c']);
  expect(listed(open())).toEqual(['Lamp', 'd c']);
  expect(item(open(), 0).draft.requestKey).toBe(item(batch, 0).draft.requestKey);
});

test('a join can be undone, after a reload too, and gives back what it lent', async () => {
  const open = browser();
  const batch = open();
  batch.addPhotos(files('gone', 'a', 'b', 'c'));
  await batch.finishUploads();
  batch.removePhoto(0);
  item(batch, 0).draft.set({ name: 'Lamp' });
  item(batch, 1).draft.set({ name: 'Rug', price: '30' });
  item(batch, 2).draft.set({ name: 'Vase', price: '5' });
  batch.joinWithPrevious(item(batch, 1));
  batch.joinWithPrevious(item(batch, 1));
  expect(listed(batch)).toEqual(['Lamp 30 a b c']);

  const restored = open();
  restored.undoJoin(item(restored, 0));
  restored.undoJoin(item(restored, 0));
  expect(listed(restored)).toEqual(['Lamp a', 'Rug 30 b', 'Vase 5 c']);
});

test.each([LUGO, null])('the chosen town %j is part of the draft', (town) => {
  const open = browser();
  const batch = open();
  batch.addItem();
  expect(batch.snapshot().town).toEqual(SORIA);
  batch.chooseTown(town);
  expect(open().snapshot().town).toEqual(town);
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
  expect(open().snapshot()).toEqual({ items: [], entries: [], town: SORIA, published: [] });
});

test('photos past the most are left out, and counted', () => {
  const names = Array.from({ length: MOST_PHOTOS + 2 }, String);
  expect(browser()().addPhotos(files(...names))).toBe(2);
});
