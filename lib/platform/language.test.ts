import { detectLanguage } from './language';

test.each([
  ['lng=es', 'lng=en', 'en', 'es'],
  ['lng=fr', 'a=b; lng=es', 'en', 'es'],
  ['', 'lng=de', 'fr, es-MX;q=0.8, en;q=0.5', 'es'],
  ['', '', 'es;q=0.2, en-US', 'en'],
  ['', '%%', 'de, ;;', 'en'],
])('query %j, cookie %j and browser %j give %s', (query, cookie, acceptLanguage, locale) => {
  expect(
    detectLanguage(new URLSearchParams(query), { cookie, 'accept-language': acceptLanguage }),
  ).toBe(locale);
});
