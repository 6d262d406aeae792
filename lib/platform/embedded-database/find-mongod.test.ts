import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { settings } from '../settings';
import { findMongod } from './find-mongod';
import { adviceWithoutBuild } from './systems';
import { writerOf } from './versions';

const root = mkdtempSync(join(tmpdir(), 'rastro-mongods-'));
afterAll(() => rmSync(root, { recursive: true }));
afterEach(() => jest.restoreAllMocks());

function write(name: string, text: string) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

const mongod = (version: string) =>
  write(`${version}/mongod`, `#!/bin/sh\necho "db version v${version}"`);

function surroundings(onPath: string, chosen?: string) {
  jest.replaceProperty(process, 'env', {
    ...process.env,
    PATH: dirname(onPath),
    XDG_CACHE_HOME: root,
  });
  settings().MONGOD_PATH = chosen;
}

test('keeps to the release that wrote the data, wherever another comes first', async () => {
  const [older, usual, newer] = [mongod('7.0.9'), mongod('8.0.23'), mongod('8.2.1')];
  write('rastro/mongodb-7.0/path', older);
  write('rastro/mongodb-8.0/path', usual);
  surroundings(newer);
  expect(await findMongod(undefined, () => {})).toBe(usual);
  expect(await findMongod('8.2.0', () => {})).toBe(newer);
  expect(await findMongod('7.0.2', () => {})).toBe(older);

  surroundings(usual, newer);
  expect(await findMongod('8.2.0', () => {})).toBe(newer);
  await expect(findMongod('8.0.4', () => {})).rejects.toThrow(
    /names MongoDB 8\.2, .* written by 8\.0/,
  );
});

test('data with no record goes by the last start in its log that succeeded', () => {
  const start = (version: string) => `{"attr":{"buildInfo":{"version":"${version}"}}}\n`;
  write('data/mongod.log', `${start('7.0.9')}{"msg":"Waiting for connections"}\n${start('8.2.1')}`);
  expect(writerOf(join(root, 'data'))).toBeUndefined();
  write('data/files/WiredTiger', '');
  expect(writerOf(join(root, 'data'))).toBe('7.0.9');
});

test.each([
  ['NAME="Alpine Linux"\nID=alpine', 'x64', 'Alpine'],
  ['BUILD_ID="25.05"\nID=nixos', 'x64', 'NixOS'],
  ['VERSION_ID="12"\nID=debian', 'arm64', 'Debian on ARM'],
  ['ID=debian', 'x64', undefined],
  ['ID=ubuntu\nID_LIKE=debian', 'arm64', undefined],
])('%j on %s lacks a build: %s', (osRelease, arch, named) => {
  expect(adviceWithoutBuild(osRelease, arch)).toEqual(named && expect.stringContaining(named));
});
