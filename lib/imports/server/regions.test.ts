import writeWorkbook from 'write-excel-file/node';
import { obviousPlace } from '@/lib/places/server/places';
import { settings } from '@/lib/platform/settings';
import { dayOf } from '@/lib/shared/dates';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { importRows, previewRows } from '@/lib/testing/imports';
import { moveTo } from '@/lib/testing/region';

withDatabase();

let ana: TestMember;
beforeEach(async () => {
  settings().RATE_LIMITS = 'off';
  ana = await createMember('ana');
});

const rowsOf = (...lines: string[]) => previewRows(ana, lines.join('\n'));
/** Each row's price, or else its error. */
const pricesOf = async (...lines: string[]) =>
  (await rowsOf(...lines)).map(({ advert, errors }) => errors[0]?.message ?? advert.price);
const download = async (path: string): Promise<string> => (await ana.api.get(path)).body.toString();

test('a price in the site’s currency is read, and one in another is refused by name', async () => {
  moveTo('MX');
  expect(
    await pricesOf(
      ...['nombre;precio;moneda', 'Silla;$1,200.50;', 'Mesa;900 MXN;', 'Sofá;80;pesos'],
      ...['Cama;$80;USD', 'Buró;US$80;', 'Espejo;80 €;'],
    ),
  ).toEqual([
    ...[1200.5, 900, 80],
    ...[/in USD, .*Mexican pesos only/, /in USD/, /in EUR/].map(expect.stringMatching),
  ]);
  expect(await pricesOf('nombre;precio (USD)', 'Silla;$80')).toEqual([
    expect.stringMatching(/USD/),
  ]);
});

test.each([
  ['CO', [1200, 1_250_000]],
  ['CL', [1200, 1_250_000]],
  ['US', [expect.stringMatching(/thousands/), 1_250_000]],
] as const)(
  '1.200 alone is thousands where no piece costs so little: %s',
  async (country, prices) => {
    moveTo(country);
    expect(await pricesOf('name;price', 'Chair;$ 1.200', 'Sofa;1250000')).toEqual(prices);
  },
);

test.each(['precio usd', 'Precio en dólares', 'Precio (pesos colombianos)', 'Price (pounds)'])(
  'a column headed “%s” is not read as the site’s pesos',
  async (heading) => {
    moveTo('MX');
    expect(await pricesOf(`nombre;${heading}`, 'Silla;$80')).toEqual([
      expect.stringMatching(/Mexican pesos only/),
    ]);
  },
);

test.each([
  ['US', '$1,200', 1200],
  ['US', '1,200', 1200],
  ['GB', '£1,200', 1200],
  ['ES', '1.200 €', 1200],
  ['ES', '1.200', expect.stringMatching(/thousands/)],
  ['ES', '19.990 EUR', expect.stringMatching(/thousands/)],
  ['ES', '1,200 €', expect.stringMatching(/thousands/)],
] as const)('%s settles a lone %s only if it writes thousands so', async (country, cell, price) => {
  if (country !== 'ES') moveTo(country);
  expect(await pricesOf('name;price', `Chair;${cell}`)).toEqual([price]);
});

test('a price that can only be thousands settles the others of its column', async () => {
  moveTo('MX');
  expect(await pricesOf('nombre;precio', 'Silla;$1,200', 'Sofá;$12,500', 'Buró;$850')).toEqual([
    1200, 12_500, 850,
  ]);
});

test('a price has as many decimals as its currency', async () => {
  moveTo('CL');
  expect(await pricesOf('name;price', 'Chair;12990.00', 'Desk;12989.600000', 'Rug;12.50')).toEqual([
    ...[12_990, 12_990],
    expect.stringMatching(/no decimals/),
  ]);
  moveTo('KW');
  const workbook = writeWorkbook([
    ['name', 'price'],
    ['Chair', 12.125],
  ]);
  expect(await previewRows(ana, await workbook.toBuffer())).toMatchObject([
    { advert: { price: 12.125 } },
  ]);
});

test('a bare measure is in the site’s unit', async () => {
  moveTo('US');
  const rows = await rowsOf(
    'name;price;width;depth;height (cm);dimensions',
    ...['Desk;5;48;31 1/2;75;', 'Sofa;5;6\'6";90 cm;;', 'Vase;5;4;4.5;;', 'Rug;5;5;8;;'],
    'Table;5;;;;50 W x 30 D',
  );
  expect(rows.map(({ advert }) => [advert.widthCm, advert.depthCm, advert.heightCm])).toEqual([
    [121.92, 80.01, 75],
    [198.12, 90, undefined],
    [10.16, 11.43, undefined],
    [undefined, undefined, undefined],
    [127, 76.2, undefined],
  ]);
  expect(rows[3]!.notes[0]!.message).toMatch(/two ways/);
});

test.each(['en', 'es'])('48 in exports as 48 and reads back the same, in %s', async (lng) => {
  moveTo('US');
  await importRows(ana, 'name,price,width,depth,height\nDesk,1234.5,48,31 1/8,75 cm');
  const worded = await download(`/api/myAdverts/export.csv?worded=true&lng=${lng}`);
  expect(worded).toContain(lng === 'en' ? ',Width (in),' : ',Ancho (pulg.),');
  expect(worded).toMatch(/,1234\.5,.*,48,31\.125,75 cm,/);
  const documented = await download(`/api/myAdverts/export.csv?lng=${lng}`);
  expect(documented).toMatch(/,widthCm,.*,121\.92,79\.06,75,/s);
  for (const sheet of [worded, documented])
    expect(await previewRows(ana, sheet)).toMatchObject([{ differences: [], notes: [] }]);
});

test.each([
  ['US', { price: 45.5, widthCm: 40.64 }],
  ['CL', { price: 45_500, widthCm: 40 }],
] as const)('the template of %s has an example that fits the site', async (country, advert) => {
  moveTo(country);
  const template = await download('/api/imports/template.csv?lng=es');
  expect(await previewRows(ana, template)).toMatchObject([{ action: 'create', advert }]);
});

test('a sale lasts through its last day in the site’s zone', async () => {
  // These two are never on the same day.
  moveTo('US', { timeZone: 'Pacific/Pago_Pago' });
  const sheet = ['name,price,sale price,sale ends', `Chair,10,8,${dayOf(new Date())}`];
  expect(await pricesOf(...sheet)).toEqual([8]);
  moveTo('US', { timeZone: 'Pacific/Kiritimati' });
  expect(await pricesOf(...sheet)).toEqual([10]);
});

describe('a town', () => {
  const townsOf = async (...lines: string[]) =>
    (await rowsOf(...lines)).map(({ advert, notes }) => advert.place?.id ?? notes[0]?.field);
  const [MAINE, OREGON] = ['4975802', '5746545'];

  test('is one of the site’s country, with its state’s help, or is left out with a note', async () => {
    moveTo('US');
    expect(
      await townsOf(
        ...['name;price;city;state;zip', 'Chair;5;Portland;ME;4101', 'Desk;5;Portland;Oregon;'],
        ...['Lamp;5;Portland;;', 'Rug;5;Alcobendas;;', 'Sofa;5;;;28001', 'Vase;5;Chicago;ME;'],
      ),
    ).toEqual([MAINE, OREGON, 'town', 'town', 'town', 'town']);
    moveTo('MX');
    expect(
      await rowsOf('nombre;precio;ciudad;estado', 'Silla;5;Guadalajara;Jalisco'),
    ).toMatchObject([{ advert: { place: { id: '4005539' } }, notes: [] }]);
  });

  test('is exported with its state, so that it does not turn into its bigger namesake', async () => {
    moveTo('US');
    const placeId = obviousPlace('Miami, Oklahoma')!.id;
    await createAdvert(ana, { placeId, name: 'Oak desk' });
    const sheet = await download('/api/myAdverts/export.csv');
    expect(await previewRows(ana, sheet)).toMatchObject([{ differences: [], notes: [] }]);
    expect(await previewRows(await createMember('bea'), sheet)).toMatchObject([
      { action: 'create', advert: { place: { id: placeId, region: 'Oklahoma' } } },
    ]);
    expect(await rowsOf('name;town', 'Oak desk;Miami')).toMatchObject([{ differences: [] }]);
    expect(await rowsOf('name;town', 'Oak desk;Miami, FL')).toMatchObject([
      { differences: [{ field: 'town', site: 'Miami, Oklahoma', sheet: 'Miami' }] },
    ]);
  });

  test('is not guessed from an export that has two of its name', async () => {
    moveTo('US');
    for (const placeId of [MAINE, OREGON]) await createAdvert(ana, { placeId });
    const copy = 'X,Lamp,,5,,,,,,,Portland,,,';
    expect(await townsOf((await download('/api/myAdverts/export.csv')).trimEnd(), copy)).toEqual([
      MAINE,
      OREGON,
      'town',
    ]);
  });
});
