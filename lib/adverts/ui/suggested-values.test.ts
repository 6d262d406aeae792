import { AdvertDraft } from './draft';
import type { Advice } from './use-advice';

const store = { read: () => undefined, write() {}, discard() {} };
const advice = (read: Partial<Advice> = {}): Advice => ({ tags: [], price: null, ...read });
const sides = (draft: AdvertDraft) => {
  const { widthCm, depthCm, heightCm } = draft.snapshot().values;
  return [widthCm, depthCm, heightCm].join();
};

const inDoubt = (first: number, second: number) =>
  advice({
    measuresInDoubt: {
      lengthsCm: [first, second, 30],
      choices: [
        { widthCm: second, depthCm: 30, heightCm: first },
        { widthCm: first, depthCm: 30, heightCm: second },
      ],
    },
  });

test('doubtful measures stay out until the height is told, and the answer goes with its lengths', () => {
  const draft = new AdvertDraft(store, 'en');
  draft.suggest(inDoubt(180, 80));
  expect([sides(draft), draft.snapshot().takesMeasures]).toEqual([',,', true]);
  draft.answer(inDoubt(180, 80), { lengthsCm: [180, 80, 30], heightCm: 180 });
  draft.suggest(inDoubt(180, 80));
  expect(sides(draft)).toBe('80,30,180');
  draft.suggest(inDoubt(180, 90));
  expect(sides(draft)).toBe(',,');
  draft.set({ heightCm: '175' });
  expect(draft.snapshot().takesMeasures).toBe(false);
});

test('a copy has its model’s details only with its text, or on the member’s word', () => {
  const model = { name: 'Oak table', tags: ['Forniture'], widthCm: '140', condition: 'fair' };
  const draft = new AdvertDraft(store, 'en', undefined, model);
  draft.suggest(advice({ tags: ['Garden'], widthCm: 10 }));
  draft.set({ price: '5' });
  expect(draft.snapshot().values).toMatchObject(model);

  draft.set({ name: 'Lamp' });
  expect(draft.snapshot().values).toMatchObject({ widthCm: '', condition: '' });
  draft.set({ name: 'Oak table ' });
  expect(draft.snapshot().values).toMatchObject({ widthCm: '140', condition: 'fair' });

  draft.set({ name: 'Lamp, 30 cm wide' });
  draft.suggest(advice({ tags: ['Ilumination'], widthCm: 30 }));
  expect(draft.snapshot()).toMatchObject({
    values: { tags: ['Ilumination'], widthCm: '30', condition: '' },
    copied: { details: { condition: 'fair' }, isRewritten: true },
  });
  draft.set({ condition: 'fair' });
  draft.set({ name: 'Brass lamp' });
  expect(draft.snapshot()).toMatchObject({ values: { condition: 'fair' }, copied: undefined });
});
