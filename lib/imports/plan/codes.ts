import type { Offer } from '../sheet/offer';
import { keysOfMangled, numberKey } from '../sheet/references';
import type { Field } from '../terms';
import { handleOf, type Known } from './known';
import { groupBy } from './match';

/** Shops allow products to share a SKU. It then names none of them. */
export function dropSharedReferences(offers: Offer[]): void {
  const live = offers.filter(({ skip }) => !skip);
  for (const sharing of groupBy(live, ({ values }) => [values.reference]).values()) {
    for (const offer of sharing.length > 1 ? sharing : []) {
      offer.values.reference = undefined;
      offer.notes.push({ field: 'reference', key: 'imports.remarks.referenceShared' });
    }
  }
}

/** What a spreadsheet made of a reference is never stored. */
export function dropMangledReference(offer: Offer, known?: Known): void {
  const cell = offer.lines[0].cells.reference;
  const references = [known?.said?.reference, known?.advert?.values.reference];
  const isSameNumber = (one?: string): boolean => !!one && numberKey(one) === numberKey(cell);
  if (references.includes(cell)) return;
  if (numberKey(cell) && references.some(isSameNumber)) offer.values.reference = undefined;
  if (keysOfMangled(cell).length > 0 && !references.some(Boolean))
    offer.notes.push({ field: 'reference', key: 'imports.remarks.referenceMangled', value: cell });
}

/** Of the rows that share a code, the one that has found its advert keeps it, or else the first. */
export function refuseRepeats(offers: Offer[], matches: Map<Offer, Known>): void {
  const codes: [Field, (offer: Offer) => string | undefined][] = [
    ['reference', ({ values }) => values.reference],
    ['id', (offer) => handleOf(offer) ?? offer.lines[0].cells.id],
  ];
  const live = offers.filter(({ skip }) => !skip);
  for (const [field, codeOf] of codes) {
    for (const sharing of groupBy(live, (offer) => [codeOf(offer)]).values()) {
      const keeper = sharing.find((offer) => matches.get(offer)?.advert) ?? sharing[0];
      const value = String(keeper?.lines[0].row);
      for (const offer of sharing.filter((one) => one !== keeper))
        offer.errors.push({ field, key: 'imports.remarks.repeated', value });
    }
  }
}
