import { Readable } from 'node:stream';
import Papa from 'papaparse';
import { listStock } from '@/lib/adverts/server/stock';
import { statusOf } from '@/lib/adverts/status';
import { loweredCents } from '@/lib/desk/terms';
import { previewImport } from '@/lib/imports/server/previews';
import { moneyAsTyped } from '@/lib/shared/money';

const NEW_ROWS = [
  ['Ref', 'Título', 'Precio', 'Stock', 'Medidas (alto x ancho x fondo)', 'Estado', 'Coste'],
  ['T-01', 'Cómoda de pino con cuatro cajones', '85,00 €', '1', '95 x 90 x 45', 'bueno', '30'],
  ['T-02', 'Flexo de latón', '32,50 €', '0', '', 'como nuevo', '8'],
  ['T-03', 'Macetero de barro', 'a convenir', '1', '', 'aceptable', ''],
  ['T-04', 'Aparador de nogal', '1.200', '1', '0,80 x 1,80 x 0,45 m', 'restaurado', '400'],
];

/** A preview that waits to be applied. It also lowers a price, and lists a taken piece as in stock. */
export async function stockSpreadsheet(memberId: string): Promise<void> {
  const priced = (await listStock(memberId)).filter(({ free, type }) => !free && type === 'sell');
  const known = ['available', 'reserved', 'sold'].flatMap((status) => {
    const advert = priced.findLast((one) => statusOf(one) === status);
    if (!advert) return [];
    const cents = loweredCents(advert.priceCents, status === 'available' ? 10 : 0);
    return [['', advert.name, moneyAsTyped(cents, 'es'), '1', '', '', '']];
  });
  const sheet = Buffer.from(Papa.unparse([...NEW_ROWS, ...known], { delimiter: ';' }));
  const stream = (): Readable => Readable.from([sheet]);
  await previewImport(memberId, { file: { name: 'trastero.csv', size: sheet.length, stream } });
}
