import { claimsIn } from './merits';

test.each([
  ['Aparador isabelino del siglo XIX', ['antique']],
  ['Cómoda de caoba, de 1890', ['antique', 'mahogany']],
  ['Reloj con más de 100 años', ['antique']],
  ['1960s teak sideboard', ['vintage', 'teak']],
  ['Mesa de roble macizo con tapa de mármol', ['solid wood', 'marble']],
  ['Lámpara de Santa y Cole', ['santaycole']],
  ['Chair designed by Ana Ribera', ['anaribera']],
  ['Óleo firmado', ['signed']],
  ['Silla estilo Luis XV, color nogal', []],
  ['Eames style chair with a marble-effect table', []],
  ['Bookcase made by IKEA, bought in 2019', []],
  ['Armario de 1800 mm', []],
])('“%s” claims %j', (name, ids) => {
  expect(claimsIn({ name }).map(({ id }) => id)).toEqual(ids);
});
