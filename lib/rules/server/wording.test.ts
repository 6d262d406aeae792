import { valueInWords } from './wording';

test('a rule’s value reads as its form says it, and free text stays', () => {
  expect(valueInWords('approval', 'suspicious', 'es')).toBe('Los sospechosos');
  expect(valueInWords('visibility', 'members', 'en')).toBe('Members only');
  expect(valueInWords('domains', 'campus.example', 'es')).toBe('campus.example');
  expect(valueInWords('domains', '', 'es')).toBe('nada');
});
