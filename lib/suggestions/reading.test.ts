import { conditionIn } from './condition';
import { measuresIn } from './measures/read';

const _ = undefined;

test.each([
  ['Mesa de comedor', '120x60x75', [120, 60, 75]],
  ['Table', 'Solid oak, 120 × 60 × 75 cm.', [120, 60, 75]],
  ['Cosa', 'Medidas: 1,20 x 0,6 x 0,75 m', [120, 60, 75]],
  ['Aparador', 'Mide 1200*450*800 mm', [120, 45, 80]],
  ['Sofá', 'Mide 1,80 de largo.', [180, _, _]],
  ['Sofá', "2'10 de largo, 95 de fondo y 80 de alto", [210, 95, 80]],
  ['Sofá', '2 metros de largo por 90 cm de ancho', [200, 90, _]],
  ['Sofá', '1,80 cm de largo', [180, _, _]],
  ['Mesa', '1,40 x 90', [140, 90, _]],
  ['Mesa redonda', 'Ø 90, altura 75', [90, 90, 75]],
  ['Mesa redonda', 'Tiene 110 cm de diámetro', [110, 110, _]],
  ['Reloj de pared', 'Ø40cm', [40, _, 40]],
  ['Cómoda', 'Ancho: 80 cm\nFondo: 48 cm\nAlto: 100 cm', [80, 48, 100]],
  ['Cómoda', 'Alto 100 ancho 80 fondo 48', [80, 48, 100]],
  ['Cómoda', '100x80x48 (alto x ancho x fondo)', [80, 48, 100]],
  ['Cómoda con 3 cajones 80x48x100', 'De pino.', [80, 48, 100]],
  ['Cama', 'Para colchón de 135x190, con canapé.', [_, _, _]],
  ['Colchón 135x190', 'Viscoelástico.', [135, 190, _]],
  ['Alfombra', 'De lana, 2x3', [200, 300, _]],
  ['Espejo', '60x160', [60, _, 160]],
  ['Armario', '100x200x60', [100, 60, 200]],
  ['Bed', 'Length: 200 cm\nWidth: 150 cm\nFootboard height: 40 cm', [150, 200, _]],
  ['Estantería Billy', '80x28x202 cm', [80, 28, 202]],
  ['Silla', 'Altura del asiento 45 cm. Altura total 90 cm.', [_, _, 90]],
  ['Mesa', '140x90 cm, extensible a 200x90', [140, 90, _]],
  ['Sofa', '72" wide', [182.9, _, _]],
  ['Dresser', 'H 30 1/2" x W 60" x D 18"', [152.4, 45.7, 77.5]],
  ['Bookcase', `5'6" tall, 2 ft wide and 11½ inches deep`, [61, 29.2, 167.6]],
  ['Desk', 'It is 63 wide, 32 deep and 28 tall.', [160, 81.3, 71.1]],
  ['Side table', 'It is 44x44x52', [44, 44, 52]],
  ['Armchair', 'Seat width: 50 cm\nWidth: 80 cm\nHeight: 95 cm', [80, _, 95]],
  [
    'Coffee table',
    'The side table is 50x50x55 cm. The coffee table is 110x60x40 cm.',
    [110, 60, 40],
  ],
])('%s: %j measures %j', (name, description, expected) => {
  const { widthCm, depthCm, heightCm } = measuresIn({ name, description });
  expect([widthCm, depthCm, heightCm]).toEqual(expected);
});

test.each([
  ['Cabinet', '80 x 40 cm'],
  ['Armario', '200x100x60'],
  ['TV stand', 'Holds a 55" wide TV.'],
  ['Stools', '4 tall stools and 2 deep drawers, 2 x 30 €.'],
  ['Mueble', 'Comprado en 2019 por 300 euros. Llamar de 9 a 14.'],
  ['Estantería Kallax 4x2', 'Blanca.'],
  ['Moving', 'Desk 120x60x75. Sofa 200x90x80. Bed 90x190x40. Table 80x80x75. Rug 2x3.'],
])('%s: %j leaves too much doubt', (name, description) => {
  expect(measuresIn({ name, description })).toEqual({});
});

test.each([
  ['Brand new, still in its box', 'new'],
  ['A estrenar', 'new'],
  ['Está como nueva', 'like-new'],
  ['Like brand new', 'like-new'],
  ['Bought brand new in 2019. Good condition.', 'good'],
  ['Like new, in very good condition', 'good'],
  ['En muy buen estado', 'good'],
  ['Ideal para restaurar', 'for-parts'],
  ['No está en buen estado', _],
  ['The top is brand new, the legs are in fair condition', _],
  ['Oak, from New York', _],
])('“%s” is %s', (text, condition) => expect(conditionIn(text)).toBe(condition));
