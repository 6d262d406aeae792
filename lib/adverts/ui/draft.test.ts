import type { Advert } from '../schema';
import { valuesOf, type AdvertValues } from './advert-values';
import { problemsIn } from './check-advert';
import { AdvertDraft, type StoredDraft } from './draft';

function browser() {
  let kept: string | undefined;
  const store = {
    read: () => kept && JSON.parse(kept),
    write: (draft: StoredDraft) => void (kept = JSON.stringify(draft)),
    discard: () => void (kept = undefined),
  };
  return (advert?: Advert, typed = {}, town: AdvertValues['place'] = null) => {
    const draft = new AdvertDraft(store, 'en', advert);
    draft.startIn(town);
    draft.restore(typed);
    return draft;
  };
}

const photo = () => ({ _id: crypto.randomUUID(), url: '', width: 4, height: 3 });

const table = {
  name: 'Table',
  description: 'Oak',
  priceCents: 750,
  type: 'sell',
  tags: ['Garden'],
  images: [],
  version: 1,
} as unknown as Advert;

test('a new advert starts in the remembered town, which is no draft until it is cleared', () => {
  const open = browser();
  const town = { id: '1', name: 'Soria' };
  expect(open(table, {}, town).snapshot().values.place).toBeNull();
  expect(open(undefined, {}, town).snapshot().values.place).toEqual(town);
  const draft = open(undefined, {}, town);
  expect(draft.snapshot().isRestored).toBeUndefined();
  draft.change({ place: null });
  expect(open(undefined, {}, town).snapshot().values.place).toBeNull();
});

test('a draft comes back whole, under what was typed before scripts ran, until it is discarded', () => {
  const open = browser();
  const values = {
    name: 'Lamp',
    price: '12',
    photos: [photo()],
    place: { id: '1', name: 'Soria' },
  };
  open().change(values);
  const draft = open(undefined, { name: '', price: '15' });
  expect(draft.snapshot()).toMatchObject({
    isRestored: true,
    lostPhotos: 0,
    values: { ...values, price: '15' },
  });
  draft.discard();
  expect(open().snapshot()).toEqual({
    values: valuesOf(undefined, 'en'),
    suggested: [],
    takesMeasures: true,
    generation: 0,
  });
});

test('photos that were still uploading, or that the server has dropped, are counted as lost', () => {
  const open = browser();
  open().change({ photos: [photo()] }, 2);
  const restored = open();
  restored.countLostPhotos(1);
  expect(restored.snapshot().lostPhotos).toBe(3);
});

test('an abandoned edit follows a newer save, and loses none of its photos', () => {
  const open = browser();
  const [kept, removed, mine, theirs] = [photo(), photo(), photo(), photo()];
  open({ ...table, images: [kept, removed] }).change({ name: 'Desk', photos: [kept, mine] });
  const { values, newer } = open({
    ...table,
    priceCents: 900,
    images: [kept, removed, theirs],
    version: 2,
  }).snapshot();
  expect(values).toMatchObject({ name: 'Desk', price: '9', photos: [kept, mine, theirs] });
  expect(Object.keys(newer!).sort()).toEqual(['photos', 'price']);
});

test('opening a form, or undoing an edit, leaves no draft', () => {
  const open = browser();
  const draft = open(table);
  draft.change({ price: '8' });
  draft.change({ price: '7.50' });
  expect(open(table).snapshot().isRestored).toBeUndefined();
});

test.each([
  [{ price: 'abc' }, ['adverts.form.priceUnreadable']],
  [{ price: '' }, ['adverts.create.priceInvalid']],
  [{ price: '0,00' }, ['adverts.create.priceInvalid']],
  [{ price: '-5' }, ['adverts.create.priceInvalid']],
  [{ price: '30,-', widthCm: '1,20 m' }, []],
  [{ widthCm: '1,20' }, ['adverts.form.whichUnit']],
  [{ widthCm: valuesOf({ ...table, widthCm: 1.2 }, 'es').widthCm }, []],
])('%j is answered with %j', (typed, keys) => {
  const problems = problemsIn({ ...valuesOf(table, 'es'), ...typed }, 'es');
  expect(problems.map(({ key }) => key)).toEqual(keys);
});

test('a free advert can be edited and stay free', () => {
  const free = { ...table, priceCents: 0, free: true };
  expect(problemsIn(valuesOf(free, 'en'), 'en', free)).toEqual([]);
});

test('a suggestion fills what is blank, and never what the member set or emptied', () => {
  const open = browser();
  const draft = open();
  draft.set({ name: 'Table', widthCm: '90' });
  draft.suggest({ tags: ['Forniture'], widthCm: 120, depthCm: 60, heightCm: 75, price: null });
  draft.set({ depthCm: '' });

  const restored = open();
  restored.suggest({ tags: ['Garden'], widthCm: 130, depthCm: 70, price: null });
  expect(restored.snapshot()).toMatchObject({
    values: { tags: ['Garden'], widthCm: '90', depthCm: '', heightCm: '' },
    suggested: ['tags'],
  });
});
