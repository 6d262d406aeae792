import { languagesOf } from './language';
import { summaryOf } from './summary';

const forEnglish = (name: string) => summaryOf({ name, tags: [] }, 'en');
const forSpanish = (name: string) => summaryOf({ name, tags: [] }, 'es');

test.each([
  ['Mesita de noche de roble', 'Bedside table · oak'],
  ['Precioso sofá de terciopelo verde, dos plazas', 'Sofa · velvet · green'],
  ['Armario de nogal con espejo', 'Wardrobe · walnut'],
  ['Mesa de madera de pino con tapa de cristal', 'Table · pine'],
  ['Funda de sofá gris', 'Sofa cover · grey'],
  ['Busco mueble de TV', 'TV stand'],
])('%s reads "%s" in English, and has no summary in Spanish', (name, summary) => {
  expect([forEnglish(name), forSpanish(name)]).toEqual([summary, undefined]);
});

test.each([
  ['Blue ceramic table lamp', 'Lámpara de mesa · cerámica · azul'],
  ['Looking for a teak sideboard', 'Aparador · teca'],
  ['Tripod floor lamp with green shade', 'Lámpara de pie'],
])('%s reads "%s" in Spanish, and has no summary in English', (name, summary) => {
  expect([forSpanish(name), forEnglish(name)]).toEqual([summary, undefined]);
});

test.each([
  ['it names no thing', 'Todo por mudanza'],
  ['it is a part of the thing', 'Pata de mesa'],
  ['it is a part of the thing', 'Oak table legs'],
  ['it is for the thing', 'Ruedas para silla de oficina'],
  ['the thing only comes with it', 'Zorblat with memory foam mattress'],
  ['the word may be a material', 'Glass & metal desk'],
  ['it lists several things', 'White wardrobe clothes rail shelves'],
  ['it is in neither language', '衣柜'],
])('there is no summary when %s: %s', (_, name) => {
  expect([forEnglish(name), forSpanish(name)]).toEqual([undefined, undefined]);
});

test('the category settles a word with two meanings', () => {
  const name = 'Fuente de piedra';
  expect(forEnglish(name)).toBeUndefined();
  expect(summaryOf({ name, tags: ['Garden'] }, 'en')).toBe('Fountain · stone');
  expect(summaryOf({ name, tags: ['Decoration'] }, 'en')).toBe('Platter · stone');
});

test.each([
  ['Oak table', 'Es de madera maciza, con dos cajones.', { name: 'en', description: 'es' }],
  ['IKEA Poäng', 'Sillón con la funda recién lavada.', { name: 'es', description: 'es' }],
  ['Oak table', '120 x 80', { name: 'en', description: 'en' }],
  ['衣柜', '120 x 80', {}],
])('tells the languages of "%s" and "%s"', (name, description, languages) => {
  expect(languagesOf({ name, description })).toEqual(languages);
});
