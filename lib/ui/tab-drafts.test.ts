import { TabDrafts } from './tab-drafts';

function storage() {
  const items: Record<string, string> = {};
  return Object.defineProperties(items, {
    getItem: { value: (key: string) => items[key] ?? null },
    setItem: { value: (key: string, value: string) => (items[key] = value) },
    removeItem: { value: (key: string) => delete items[key] },
  });
}

/** Tabs of a browser without locks. Each call of a tab's function loads the form there again. */
function browser() {
  const localStorage = storage();
  return () => {
    const window = { localStorage, sessionStorage: storage() };
    return () => {
      const drafts = new TabDrafts<string>('ana', 'advert new');
      const inTab = () => {
        Object.assign(globalThis, { window, navigator: {} });
        return drafts;
      };
      return { restored: inTab().read(), inTab };
    };
  };
}

test('two tabs each keep their own draft, and a third is offered both', () => {
  const newTab = browser();
  const [one, two] = [newTab(), newTab()];
  const [first, second] = [one(), two()];
  first.inTab().write('Lamp');
  second.inTab().write('Rug');
  first.inTab().write('Lamp, brass');
  expect([one().restored, two().restored]).toEqual(['Lamp, brass', 'Rug']);

  const third = newTab()();
  const others = third.inTab().others();
  expect([third.restored, ...others.map(({ value }) => value)].sort()).toEqual([
    'Lamp, brass',
    'Rug',
  ]);
  second.inTab().discard();
  expect(two().restored).toBe('Lamp, brass');
});

test('a tab neither overwrites nor discards what another has made of the same draft', () => {
  const newTab = browser();
  const [one, two] = [newTab(), newTab()];
  const first = one();
  first.inTab().write('Lamp');
  const [second, third] = [two(), newTab()()];
  first.inTab().write('Lamp, brass');
  second.inTab().write('Rug');
  third.inTab().discard();
  expect([one().restored, two().restored]).toEqual(['Lamp, brass', 'Rug']);
});
