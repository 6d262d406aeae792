import { Readable } from 'node:stream';
import { previewImport } from '@/lib/imports/server/previews';

const SHEET = Buffer.from(
  [
    'Ref;Título;Precio;Medidas;Estado',
    'T-01;Cómoda de pino con cuatro cajones;85,00 €;90 x 45 x 95;bueno',
    'T-02;Flexo de latón;32,50 €;;como nuevo',
    'T-03;Macetero de barro;gratis;;aceptable',
    'T-04;Aparador de nogal;1.200;1,80 x 0,45 x 0,80 m;restaurado',
  ].join('\r\n'),
);

/** A preview that waits to be applied, with one price that is ambiguous. */
export async function stockSpreadsheet(memberId: string): Promise<void> {
  const stream = (): Readable => Readable.from([SHEET]);
  await previewImport(memberId, { file: { name: 'trastero.csv', size: SHEET.length, stream } });
}
