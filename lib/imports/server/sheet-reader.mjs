// The process that turns a CSV or a workbook into lines of text. Plain JavaScript, as Node runs it
// unbundled. It has a memory limit and a deadline, so no file can harm the server.
import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/node';
import yauzl from 'yauzl';

/** @import { Outcome } from './read-sheet' */

const ENCODINGS = ['UTF-8', 'windows-1252', 'UTF-16LE', 'UTF-16BE'];
const MAX_UNPACKED_BYTES = 120 * 2 ** 20;
const MAX_COLUMNS = 500;
const maxLines = Number(process.argv[2]);

/**
 * @param {Buffer} bytes
 * @returns {Outcome}
 */
function readText(bytes) {
  const options = { detectEncodings: ENCODINGS, minimumThreshold: 0, maxBytes: Infinity };
  const { encoding } = detect(bytes, options);
  if (!encoding) return { problem: 'unreadable' };
  const text = iconv.decode(bytes, encoding).replace(/\r\n?/g, '\n');
  const guess = { delimitersToGuess: [';', '\t', ','], skipEmptyLines: true, preview: 1 };
  const { delimiter } = Papa.parse(text, guess).meta;
  /** @type {Papa.ParseResult<string[]>} */
  const { data, errors } = Papa.parse(text, { delimiter, newline: '\n' });
  return errors[0] ? { problem: 'quote', row: (errors[0].row ?? 0) + 1 } : { sheets: [data] };
}

/**
 * The text that the cells' number formats add, which is where a workbook names a currency.
 * @param {string} styles
 */
function formatsIn(styles) {
  const used = /<cellXfs.*<\/cellXfs>/s.exec(styles)?.[0] ?? '';
  return [...styles.matchAll(/<numFmt\b[^>]*>/g)]
    .filter(([format]) => used.includes(/numFmtId="\d+"/.exec(format)?.[0] ?? format))
    .map(([format]) => /formatCode="([^"]*)"/.exec(format)?.[1]?.replaceAll('[$', '') ?? '');
}

/** @param {unknown} cell */
function textOf(cell) {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // A formula leaves more decimals than the cell shows.
  return String(typeof cell === 'number' ? Math.round(cell * 100) / 100 : (cell ?? ''));
}

/**
 * @param {Buffer} bytes
 * @returns {Promise<Outcome>}
 */
async function readExcel(bytes) {
  // yauzl stops at the first byte past the size that an entry claims, which the reader would not.
  const zip = await yauzl.fromBufferPromise(bytes);
  let [unpacked, styles] = [0, ''];
  for await (const entry of zip.eachEntry()) {
    if ((unpacked += entry.uncompressedSize) > MAX_UNPACKED_BYTES) return { problem: 'tooLarge' };
    const content = await buffer(await zip.openReadStreamPromise(entry));
    if (entry.fileName.endsWith('styles.xml')) styles = content.toString();
  }
  const sheets = (await readWorkbook(bytes)).map(({ data }) => data.map((row) => row.map(textOf)));
  return { sheets, formats: formatsIn(styles) };
}

/** @returns {Promise<Outcome>} */
async function read() {
  const bytes = await buffer(process.stdin);
  const outcome =
    bytes.toString('latin1', 0, 4) === 'PK\x03\x04' ? await readExcel(bytes) : readText(bytes);
  if ('problem' in outcome) return outcome;
  const sheets = outcome.sheets.map((lines) => {
    const trimmed = lines.map((cells) => cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim()));
    // Excel writes empty lines down to the last that was ever formatted.
    return trimmed.slice(0, trimmed.findLastIndex((cells) => cells.some(Boolean)) + 1);
  });
  if (sheets.flat().length > maxLines) return { problem: 'tooManyRows' };
  return { ...outcome, sheets };
}

process.stdout.write(JSON.stringify(await read().catch(() => ({ problem: 'unreadable' }))));
