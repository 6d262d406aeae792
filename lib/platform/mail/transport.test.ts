import { checksCertificate, needsTls } from './transport';

test.each([
  ['smtp://ana:secret@mail.example.com:587', true],
  ['smtp://ana:secret@127.0.0.1.example.com', true],
  ['smtp://mail.example.com', false],
  ['smtp://ana:secret@localhost:1025', false],
  ['smtp://ana:secret@127.0.0.1:1025', false],
])('whether %s must use TLS: %s', (url, expected) => {
  expect(needsTls(url)).toBe(expected);
});

test.each([
  ['smtps://mail.example.com', true],
  ['smtp://localhost.example.com', true],
  ['smtp://localhost', false],
  ['smtps://[::1]:465', false],
])('whether the certificate of %s is checked: %s', (url, expected) => {
  expect(checksCertificate(url)).toBe(expected);
});
