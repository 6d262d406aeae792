import Papa from 'papaparse';
import type { Advert } from '@/lib/adverts/schema';
import { listStock } from '@/lib/adverts/server/stock';
import { statusOf } from '@/lib/adverts/status';
import { translate } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import { unescaped } from '../sheet/products';
import { EXPORTED_FIELDS } from '../terms';
import { storedSheet } from './files';
import { ImportRows, type StoredImport } from './model';
import { wordingOf } from './present';
import { readSheet } from './read-sheet';

type Cell = string | number | undefined;

/**
 * Cells that a spreadsheet would run as formulas. Escaped ones are escaped again, to survive a
 * round trip.
 */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Excel needs the byte order mark, and in Spanish it expects semicolons and decimal commas. */
function csvFile(name: string, lines: Cell[][], locale: Locale): Response {
  const isSpanish = locale === 'es';
  const typed = (cell: Cell = ''): string =>
    typeof cell === 'number' && isSpanish ? String(cell).replace('.', ',') : String(cell);
  const text = Papa.unparse(
    lines.map((cells) => cells.map(typed)),
    { delimiter: isSpanish ? ';' : ',', escapeFormulae: FORMULA },
  );
  return new Response(`\ufeff${text}\r\n`, {
    headers: {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="${name}.csv"`,
    },
  });
}

function lineOf(advert: Advert): Cell[] {
  const cells = {
    ...advert,
    tags: advert.tags.join(', '),
    town: advert.place?.name,
    status: statusOf(advert),
    photos: advert.images.map(({ url }) => url).join(' | '),
    id: advert._id,
  };
  return EXPORTED_FIELDS.map((field) => cells[field]);
}

/** Oldest first. Imported again, every row is unchanged. */
export async function exportStock(ownerId: string, locale: Locale): Promise<Response> {
  const adverts = (await listStock(ownerId)).filter(({ isRemoved }) => !isRemoved);
  const name = translate(locale, 'imports.files.export');
  return csvFile(name, [[...EXPORTED_FIELDS], ...adverts.map(lineOf)], locale);
}

export function template(locale: Locale): Response {
  const fields = EXPORTED_FIELDS.filter((field) => field !== 'id');
  const lines = [
    fields.map((field) => translate(locale, `imports.fields.${field}`)),
    fields.map((field) => translate(locale, `imports.example.${field}`)),
  ];
  return csvFile(translate(locale, 'imports.files.template'), lines, locale);
}

/** The rows as they came, under their headings, with a last column that says what to mend. */
export async function wrongRows(stored: StoredImport, locale: Locale): Promise<Response> {
  const { lines, layout } = await readSheet(await storedSheet(stored._id), stored.choices.columns);
  const wrong = await ImportRows.find({ planId: stored.planId, action: 'error' })
    .sort({ row: 1 })
    .lean();
  const word = wordingOf(stored, locale);
  const body = wrong.flatMap(({ rows, errors }) =>
    rows.map((row, at) => {
      const cells = (lines[row - 1] ?? []).map(unescaped);
      const problem = at === 0 ? errors.map(word).join(' ') : '';
      return [
        ...layout.headings.map((_, column) => cells[column]),
        problem,
        ...cells.slice(layout.headings.length),
      ];
    }),
  );
  const headings = [...layout.headings, translate(locale, 'imports.files.problem')];
  return csvFile(translate(locale, 'imports.files.wrong'), [headings, ...body], locale);
}
