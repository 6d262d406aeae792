import { readSettings } from '@/lib/platform/settings';
import { readEnvFile } from './env-file';

test.each([
  ['X=plain # a comment', 'plain'],
  ['## a heading\nX="Casa#1" # a comment', 'Casa#1'],
  ["X='Casa #1'#a comment", 'Casa #1'],
  ['X=smtps://ana:pa#ss@mail.example.com # ours', 'smtps://ana:pa#ss@mail.example.com'],
  ['X=smtp://ana@example.com:12#34@example.com', 'smtp://ana@example.com:12#34@example.com'],
])('%j is read without a word', (text, value) => {
  const warn = jest.fn();
  expect(readEnvFile(text, warn)).toEqual({ X: value });
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ['X=3000#the port', '3000'],
  ['X=secret#hidden', 'secret'],
  ['X=#hidden', ''],
  ['X=smtp://ana:pass@example.com#hidden', 'smtp://ana:pass@example.com'],
])('%j is cut, with a warning that does not quote it', (text, value) => {
  const warn = jest.fn();
  expect(readEnvFile(text, warn)).toEqual({ X: value });
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^In \.env, X ends at its "#"/)]]);
  expect(warn.mock.calls[0][0]).not.toContain('hidden');
});

test.each([
  [
    'MONGODB_URI',
    'mongodb://ana:a/b#c@db1,db2/site?w=1',
    'mongodb://ana:a%2Fb%23c@db1,db2/site?w=1',
  ],
  ['SMTP_URL', 'smtp://ana:25/x@example.com', 'smtp://ana:25%2Fx@example.com'],
  ['SMTP_URL', 'smtp://example.com:25?name=a@b', 'smtp://example.com:25?name=a@b'],
] as const)('%s=%s keeps its login apart from its server', (name, typed, meant) => {
  expect(readSettings(readEnvFile(`${name}=${typed}`, () => {}))[name]).toBe(meant);
});
