import { needsTls } from './transport';

test.each([
  ['smtp://ana:secret@mail.example.com:587', true],
  ['smtp://ana:secret@127.0.0.1.example.com', true],
  ['smtp://mail.example.com', false],
  ['smtp://ana:secret@localhost:1025', false],
  ['smtp://ana:secret@127.0.0.1:1025', false],
])('whether %s must use TLS: %s', (url, expected) => {
  expect(needsTls(url)).toBe(expected);
});
