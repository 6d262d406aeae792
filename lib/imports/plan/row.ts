import { tellingRegion } from '@/lib/places/server/namesakes';
import { findPlace } from '@/lib/places/server/places';
import { fromCents } from '@/lib/shared/money';
import type { ImportRow } from '../schema';
import type { Values } from '../sheet/offer';
import type { LaterPrice } from '../sheet/prices';
import type { Remark } from '../sheet/remark';
import type { Action } from '../terms';
import type { Difference, Said } from './compare';
import type { PlannedPhoto } from './known';

/** What to remember of a row once it has been applied. */
export interface Remembered {
  handle?: string;
  row: number;
  said: Said;
  laterPrices?: LaterPrice[];
  isTemplate: boolean;
  /** Set on a row of the site's export: what the export that it was made from said, if known. */
  exportedAs?: Said[];
}

/** What the import would do with one product. */
export interface PlannedRow extends Pick<
  ImportRow,
  'row' | 'advert' | 'changes' | 'was' | 'status'
> {
  /** The product's own row and those folded into it. */
  rows: number[];
  action: Action;
  /** Cleared in the transaction that applies it. */
  isPending: boolean;
  /** Only a row that can be applied has it. */
  isLeftOut?: boolean;
  hasConflict?: boolean;
  /** Of a new advert. */
  values?: Values;
  /** The advert that it is about, as the preview saw it. */
  seen?: Pick<Values, 'status' | 'quantity'> & { photoIds: string[] };
  differences?: Difference[];
  photos?: PlannedPhoto[];
  leaving?: PlannedPhoto[];
  /** Missing when there is nothing new to remember. */
  memory?: Remembered;
  /** The id of a remembered row with no advert, whose place this one takes. */
  replaces?: string;
  /** Remembered if it is not published, so that it is never taken for its namesake. */
  namesake?: Said;
  errors: Remark[];
  notes: Remark[];
}

/** As the API answers it. */
export function shown({ price, town, status, ...values }: Values): PlannedRow['advert'] {
  const place = town ? findPlace(town) : undefined;
  const fields = {
    ...values,
    name: values.name?.slice(0, 200),
    description: values.description?.slice(0, 4000),
    reference: values.reference?.slice(0, 200),
    price: price && fromCents(price),
    place: place && { id: place.id, name: place.name, region: tellingRegion(place.id) },
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

export function takenValues(differences: Difference[] = []): Values {
  const taken = differences.filter(({ isTaken }) => isTaken);
  return Object.fromEntries(taken.map(({ field, sheet }) => [field, sheet]));
}

/** Works out what follows from the member's decisions about a row. */
export function settled<Row extends PlannedRow>(row: Row): Row {
  if (row.isLeftOut === undefined) return { ...row, isPending: !!row.namesake };
  if (row.isLeftOut)
    return { ...row, action: 'skip', changes: [], status: undefined, isPending: !!row.namesake };
  if (row.values) {
    const { status } = row.values;
    return {
      ...row,
      action: 'create',
      status: status === 'available' ? undefined : status,
      isPending: true,
    };
  }
  const taken = takenValues(row.differences);
  const changes = [...Object.keys(taken), ...(row.photos ? ['photos'] : [])];
  return {
    ...row,
    action: changes.length > 0 ? 'update' : 'same',
    changes: changes.map((field) => (field === 'town' ? 'placeId' : field)),
    status: taken.status,
    isPending: changes.length > 0 || !!row.memory,
  };
}
