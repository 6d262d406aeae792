import { unescape as unescapeUrl } from 'node:querystring';
import type { ErrorKey } from '@/lib/shared/messages';
import type { Offer } from '../sheet/offer';
import { groupBy, nameKey, nameOf } from './match';

export interface Upload {
  /** With its folders, as `pathOf` leaves it. */
  path: string;
  hash?: string;
  /** Why it is no photo. */
  problem?: ErrorKey;
}

/** The uploaded photos, by what a sheet may know them by. */
export interface Uploads {
  /** The file that a cell names. Two different ones that fit equally are neither. */
  named: (source: string, offer: Offer) => Upload | undefined;
  /** Those in the folder of that name. */
  inFolder: (name: string) => Upload[];
  /** `A-17.jpg` and `A-17_2.jpg`, or all in a folder named after the row's reference or name. */
  after: (offer: Offer) => Upload[];
}

const NUMBERED = /^(.+?)(?:[-_ ]\(?\d\)?| \(\d\d?\)|_\d\d)?\.\w+$/;
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export const addressIn = (source: string): URL | null =>
  /^https?:\/\//i.test(source) ? URL.parse(source) : null;

/** Sheets name a file in any letter case, with either slash, or by its address. */
export function pathOf(source: string): string {
  const encoded = addressIn(source)?.pathname;
  const path = encoded === undefined ? source : unescapeUrl(encoded);
  return path.replaceAll('\\', '/').normalize('NFC').toLowerCase();
}

export const fileNameOf = (source: string): string => pathOf(source).split('/').at(-1) ?? '';
const folderOf = (path: string): string => nameKey(path.split('/').at(-2));
const tailOf = (path: string): string => `${folderOf(path)}/${fileNameOf(path)}`;
const stemOf = (path: string): string => fileNameOf(path).replace(/\.\w+$/, '');

/** `referenceOf` is the row's reference or, when it has none, its advert's. */
export function indexUploads(
  all: Upload[],
  offers: Offer[],
  referenceOf: (offer: Offer) => string | undefined,
): Uploads {
  const uploads = all.toSorted((one, other) => inOrder(stemOf(one.path), stemOf(other.path)));
  const rows = all.length > 0 ? offers : [];
  const references = new Set(rows.map((offer) => referenceOf(offer)?.toLowerCase()));
  const foldersOf = (offer: Offer): string[] => [nameKey(referenceOf(offer)), nameOf(offer)];
  const owners = groupBy(rows, foldersOf);
  const claimed = new Set(rows.flatMap(({ photos }) => photos.map((one) => tailOf(pathOf(one)))));
  const byName = groupBy(uploads, ({ path }) => [fileNameOf(path)]);
  const byTail = groupBy(uploads, ({ path }) => [tailOf(path)]);
  const byFolder = groupBy(uploads, ({ path }) => [folderOf(path)]);
  const byReference = groupBy(uploads, ({ path }) => [
    [stemOf(path), NUMBERED.exec(fileNameOf(path))?.[1]].find((one) => one && references.has(one)),
  ]);
  /** `1.jpg` in the folder of one piece is not the `1.jpg` of another. */
  const isSpokenFor = ({ path }: Upload): boolean =>
    !!folderOf(path) && (owners.has(folderOf(path)) || claimed.has(tailOf(path)));
  const unspoken = new Map(
    [...byName].map(([name, files]) => [name, files.filter((one) => !isSpokenFor(one))]),
  );

  return {
    named(source, offer) {
      const path = pathOf(source);
      const name = fileNameOf(path);
      const tails = [tailOf(path), ...foldersOf(offer).map((folder) => `${folder}/${name}`)];
      const files = tails.map((tail) => byTail.get(tail)).find(Boolean) ?? unspoken.get(name) ?? [];
      const areTwins = files.some(({ hash }) => hash !== files[0]?.hash);
      return areTwins ? { path, problem: 'imports.errors.twinPhotos' } : files[0];
    },
    inFolder: (name) => byFolder.get(folderOf(`${pathOf(name).replace(/\/$/, '')}/`)) ?? [],
    after(offer) {
      const folders = foldersOf(offer).filter((folder) => owners.get(folder)?.length === 1);
      const named = byReference.get(referenceOf(offer)?.toLowerCase() ?? '') ?? [];
      const loose = named.filter(({ path }) => !owners.has(folderOf(path)));
      return [...new Set([...folders.flatMap((folder) => byFolder.get(folder) ?? []), ...loose])];
    },
  };
}
