const MAX_CM = 2000;

/** Reads `82`, `82,5` or `82.5 cm`. Three decimals are refused: `1.200` may mean thousands. */
export function readCentimetres(typed: string): number | undefined {
  const digits = /^(\d+(?:[.,]\d{1,2})?)\s*(?:cm)?$/i.exec(typed.trim())?.[1];
  const centimetres = Number(digits?.replace(',', '.'));
  return centimetres >= 0.1 && centimetres <= MAX_CM ? centimetres : undefined;
}
