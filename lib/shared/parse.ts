import type * as z from 'zod';
import { invalidField, Refusal, type FieldProblem } from './errors';
import { says, type ErrorKey } from './messages';

const MAX_VALUES = 200;

/** Gathers a query string or form into an object. Repeated names, `tag[]` too, become lists. */
export function fieldsOf(entries: Iterable<[string, unknown]>): Record<string, unknown> {
  const lists = new Map<string, unknown[]>();
  for (const [spelling, value] of entries) {
    const name = spelling.replace(/\[\d*\]$/, '');
    const list = lists.get(name) ?? [];
    list.push(value);
    lists.set(name, list);
  }
  return Object.fromEntries(
    [...lists].map(([name, list]) => [name, list.length === 1 ? list[0] : list]),
  );
}

export type Checked<Value> =
  { value: Value; problems?: undefined } | { value?: undefined; problems: FieldProblem[] };

/** Checks input against a schema whose messages are catalogue keys. One problem per field. */
export function check<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Checked<z.output<Schema>> {
  const result = schema.safeParse(input, { error: () => says('common.errors.invalidValue').error });
  if (result.success) return { value: result.data };

  const keys = new Map<string, ErrorKey>();
  for (const { path, message } of result.error.issues) {
    const field = String(path[0] ?? 'body');
    if (!keys.has(field)) keys.set(field, message as ErrorKey);
  }
  // In the order of the fields, although rules that span several are checked last.
  const order = Object.keys((schema as { shape?: object }).shape ?? {});
  const sorted = [...keys].sort(([one], [other]) => order.indexOf(one) - order.indexOf(other));
  return { problems: sorted.map(([field, key]) => ({ field, key })) };
}

/** Every item is checked and may raise a problem of its own, which a long list makes slow. */
function refuseLongLists(input: unknown): void {
  for (const [field, value] of Object.entries(input ?? {})) {
    if (Array.isArray(value) && value.length > MAX_VALUES)
      throw invalidField(field, 'limits.errors.tooManyValues');
  }
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  refuseLongLists(input);
  const checked = check(schema, input);
  if (!checked.problems) return checked.value;
  const key = checked.problems[0]?.key ?? 'common.errors.invalidValue';
  throw new Refusal('VALIDATION_ERROR', key, { fields: checked.problems });
}
