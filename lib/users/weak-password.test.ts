import { isWeakPassword } from './weak-password';

test.each([
  'secret',
  'password123456',
  'aaaaaaaaaaaaaaa',
  '928374651029',
  'evamartinez1990',
  'Contraseña2026',
])('%s is weak', (password) => {
  expect(isWeakPassword(password, 'EvaMartinez')).toBe(true);
});

test.each(['walnut sideboard 1962', 'k8#Tq2!vLx0p'])('%s is not', (password) => {
  expect(isWeakPassword(password, 'EvaMartinez')).toBe(false);
});
