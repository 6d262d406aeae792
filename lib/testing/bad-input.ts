import fc from 'fast-check';
import * as z from 'zod';
import type { Call } from '@/lib/shared/calls';
import { check } from '@/lib/shared/parse';
import { formOf } from './api';
import { UNREACHABLE_SUBSCRIPTION } from './push-service';

/** For each field name, values that some call would accept. */
export type Samples = Record<string, unknown[]>;

const FIXED_SAMPLES: Samples = {
  ...{ advertIds: [['f'.repeat(24)]], with: [undefined, 'Pest'], handedOver: [undefined, true] },
  ...{ step: ['cancel'], version: [2, undefined, 1], wait: [undefined], mark: ['sold'] },
  ...{ times: [undefined], time: [undefined], address: ['Elm Street'], stars: [4] },
  ...{ percent: [undefined, 10], pricesCents: [undefined, [500]] },
  ...{ memberId: [undefined], open: [undefined, 'true'] },
  ...{ quantity: [undefined, 2], quantities: [undefined, [2]], floor: [undefined, 3] },
  ...{ handover: [undefined, 'delivery'], deliveryPrice: [undefined, 15], lift: [undefined, true] },
  ...{ from: [undefined, '2027-01-01'], to: [undefined, '2027-12-31'] },
  action: ['delete', 'sell-to', 'block', 'delete-account'],
  ...{
    endpoint: [`${UNREACHABLE_SUBSCRIPTION.endpoint}-2`],
    keys: [UNREACHABLE_SUBSCRIPTION.keys],
  },
  ...{ row: [2, 3], leftOut: [undefined, true], take: [undefined, ['price']], worded: ['true'] },
  ...{ needs: [[{ q: 'lamp' }], [{ q: 'chair', quantity: 4 }, { q: 'mesa' }]], budget: [300] },
  ...{ room: [undefined, { widthCm: 400, depthCm: 300 }], items: [undefined, []] },
  ...{ note: [undefined, 'Nice'], vote: [undefined, 'yes'], need: [undefined, 0] },
  ...{ at: [undefined, { x: 1, y: 2, turned: true }], unit: [undefined, 1], replaces: [undefined] },
  ...{ invitation: [undefined, 'made-up'], uses: [undefined, 2], days: [undefined, 7] },
  ...{ needsBefore: [undefined, [{ q: 'lamp' }]], ifPresent: [undefined, true] },
  struck: [true, false],
  again: [undefined, 'true'],
  planId: [undefined, 'f'.repeat(24)],
  ...{ ids: [undefined, ['f'.repeat(24)]], pushes: [undefined, { chat: false }] },
};

const AWKWARD_TEXT = [
  ...['', ' ', '\0', 'a\0b', '\ud800', '\u202e', '\r\nBcc: x@example.com', '👩‍👩‍👧'.repeat(60)],
  ...['0', '-1', '1e999', 'NaN', '1.200', '9'.repeat(400), 'null', 'undefined', 'true', '%', '%00'],
  ...['__proto__', 'constructor', 'toString', '$where', '$ne', '{"$gt":""}', '.*', '(((', '\\'],
  ...[
    '../../x',
    '<script>x</script>',
    '{name}',
    "'",
    'f'.repeat(24),
    'twelve chars',
    'x'.repeat(5000),
  ],
  ...['name=%', 'name[$ne]=x', 'near=__proto__', 'tag=constructor', 'name=constructor'],
];

const text = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...AWKWARD_TEXT) },
  fc.string({ unit: 'binary', maxLength: 30 }),
);

const junk = fc.oneof(
  { weight: 3, arbitrary: text },
  fc.constantFrom<unknown>(null, true, -0, 1e308, [], [[]], {}, { $ne: null }, { $gt: '' }),
  fc.constantFrom<unknown>({ toString: 1 }, { length: 1e9 }, { size: 1 }, ['a', 'b'], [{ $ne: 1 }]),
  fc.jsonValue({ maxDepth: 2 }),
  fc.uint8Array({ maxLength: 40 }).map((bytes) => Buffer.from([0xff, 0xd8, 0xff, ...bytes])),
);

export function fieldNamesOf(schema: z.ZodType | undefined): string[] {
  const described = schema && z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return Object.keys(described?.properties ?? {});
}

function samplesOf(name: string, samples: Samples): unknown[] {
  const values = samples[name] ?? FIXED_SAMPLES[name];
  if (!values) throw new Error(`The field "${name}" needs samples in the test of bad input.`);
  return values;
}

/** Samples go by name alone, so one call's may not suit another, nor two of them each other. */
function withoutRefused(schema: z.ZodType | undefined, fields: Record<string, unknown>) {
  const refused = schema && check(schema, fields).problems?.map(({ field }) => field);
  const kept = Object.entries(fields).filter(
    ([name, value]) => Buffer.isBuffer(value) || !refused?.includes(name),
  );
  return Object.fromEntries(kept);
}

function firstSamples(schema: z.ZodType | undefined, samples: Samples) {
  const fields = fieldNamesOf(schema).map((name) => [name, samplesOf(name, samples)[0]]);
  return Object.fromEntries(fields);
}

/** A body that `call` would accept from the right person. */
export function plausibleBody(call: Call, samples: Samples) {
  return call.body && firstSamples(call.body, samples);
}

export function plausibleRequest(call: Call, samples: Samples) {
  const path = call.path.replace(/\{(\w+)\}/g, (_, name) => String(samples[name]!.find(Boolean)));
  const body = plausibleBody(call, samples);
  return {
    path: `${path}?${asQuery(withoutRefused(call.query, firstSamples(call.query, samples)))}`,
    body: call.upload || call.readsOwnBody ? asForm(body) : body,
  };
}

/** Plausible fields with a few spoiled, so that the bad value gets past the checks on the rest. */
function spoiledFields(schema: z.ZodType | undefined, samples: Samples) {
  const names = fieldNamesOf(schema);
  const drawn = names.map((name) => [name, fc.constantFrom(...samplesOf(name, samples))] as const);
  const plausible = fc
    .record(Object.fromEntries(drawn))
    .map((fields) => withoutRefused(schema, fields));
  const target = fc.constantFrom(...names, ...names, '__proto__', 'ownerId', '$set');
  const spoils = fc.array(fc.tuple(target, fc.option(junk, { nil: undefined })), { maxLength: 2 });
  return fc
    .tuple(plausible, spoils)
    .map(([fields, spoiled]) => Object.fromEntries([...Object.entries(fields), ...spoiled]));
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function flattened(fields: Record<string, unknown>): [string, unknown[]][] {
  return Object.entries(fields).map(([name, value]) => [name, [value ?? []].flat()]);
}

function asQuery(fields: Record<string, unknown>): string {
  const pairs = flattened(fields).flatMap(([name, all]) => all.map((one) => [name, asText(one)]));
  return new URLSearchParams(pairs).toString();
}

function asForm(fields: Record<string, unknown>): FormData {
  const sendable = (one: unknown) => (Buffer.isBuffer(one) ? one : asText(one));
  return formOf(
    Object.fromEntries(flattened(fields).map(([name, all]) => [name, all.map(sendable)])),
  );
}

const JSON_TYPE = 'application/json';
const URL_ENCODED = 'application/x-www-form-urlencoded';
const TYPES = [JSON_TYPE, URL_ENCODED, 'multipart/form-data; boundary=x', 'text/plain', ''];

function bodies(call: Call, samples: Samples): fc.Arbitrary<{ body?: unknown; type?: string }> {
  if (call.method === 'GET') return fc.constant({});
  const fields = spoiledFields(call.body, samples);
  const broken = fc.oneof(text, fc.json(), fc.constant('['.repeat(20_000) + ']'.repeat(20_000)));
  return fc.oneof(
    { weight: 4, arbitrary: fields.map((all) => ({ body: JSON.stringify(all), type: JSON_TYPE })) },
    { weight: call.upload ? 6 : 1, arbitrary: fields.map((all) => ({ body: asForm(all) })) },
    fields.map((all) => ({ body: asQuery(all), type: URL_ENCODED })),
    fc.record({ body: broken, type: fc.constantFrom(...TYPES) }),
  );
}

function addresses(call: Call, samples: Samples): fc.Arbitrary<string> {
  // A URL cannot hold half a character, and an empty or dotted segment is another address.
  const segment = text.filter((one) => !/^\.*$|\p{Cs}/u.test(one));
  const parts = call.path.split(/\{(\w+)\}/).map((part, index) => {
    if (index % 2 === 0) return fc.constant(part);
    const known = fc.constantFrom(...samples[part]!.filter(Boolean).map(String));
    return fc.oneof({ weight: 3, arbitrary: known }, segment).map(encodeURIComponent);
  });
  return fc
    .tuple(fc.tuple(...parts), spoiledFields(call.query, samples))
    .map(([path, query]) => `${path.join('')}?${asQuery(query)}`);
}

/** Requests for `call` that are wrong in their path, query, body, encoding or headers. */
export function badRequests(call: Call, samples: Samples) {
  const header = fc.constantFrom('cookie', 'accept-language', 'idempotency-key', 'origin');
  const value = fc.constantFrom(
    '%',
    ';;=',
    'lng=%E0',
    'next-auth.session-token=a.b.c.d.e',
    '*;q=x',
  );
  return fc
    .tuple(
      addresses(call, samples),
      bodies(call, samples),
      fc.dictionary(header, value, { maxKeys: 1 }),
    )
    .map(([path, { body, type }, headers]) => ({
      path,
      body,
      headers: { ...headers, ...(type !== undefined && { 'content-type': type }) },
    }));
}
