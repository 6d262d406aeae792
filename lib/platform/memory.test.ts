import { memoryBudget } from './memory';
import { readSettings } from './settings';

test('a 1 GB server has one photo worker however many cores, and small caches', () => {
  expect(memoryBudget(1024, 8)).toMatchObject({
    databaseCacheMb: 128,
    databaseSessions: 2048,
    pageCacheMb: 12,
    photoWorkers: 1,
    sheetHeapMb: 256,
  });
});

test('a large one gives the database what MongoDB would take, and leaves a core for pages', () => {
  expect(memoryBudget(9216, 3)).toMatchObject({ databaseCacheMb: 4096, photoWorkers: 2 });
});

test('the budget is what the container allows, unless it is set', () => {
  jest.spyOn(process, 'constrainedMemory').mockReturnValue(900 * 2 ** 20);
  expect(readSettings({}).MEMORY_MB).toBe(900);
  expect(readSettings({ MEMORY_MB: '2048' }).MEMORY_MB).toBe(2048);
  expect(() => readSettings({ MEMORY_MB: '1GB' })).toThrow(/MEMORY_MB must be a whole number/);
  jest.restoreAllMocks();
});
