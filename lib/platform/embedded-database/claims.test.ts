import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { claimant, tryLock, writeClaim } from './claims';

const folder = mkdtempSync(join(tmpdir(), 'rastro-claims-'));
const file = join(folder, 'lock');

afterEach(() => rmSync(file));
afterAll(() => rmSync(folder, { recursive: true }));

test('a lock holds for as long as its process lives', async () => {
  const holder = spawn('sleep', ['60']);
  writeClaim(file, holder.pid!);
  expect(tryLock(file)).toBe(false);

  holder.kill('SIGKILL');
  await once(holder, 'exit');
  expect(tryLock(file)).toBe(true);
  expect(claimant(file)).toBe(process.pid);
});

test('a later process with the same id does not inherit a lock', () => {
  tryLock(file);
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), birth: '1' }));
  expect(tryLock(file)).toBe(true);
});

test('a copied or emptied lock holds nothing', () => {
  tryLock(file);
  copyFileSync(file, `${file}-copy`);
  expect(tryLock(`${file}-copy`)).toBe(true);
  writeFileSync(file, '');
  expect(tryLock(file)).toBe(true);
});
