import type * as z from 'zod';

export interface ThrottleRule {
  name: string;
  limit: number;
  seconds: number;
}

/** One HTTP call. The route wrapper enforces it and the OpenAPI description is made from it. */
export interface Call {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Such as `/api/adverts/{id}`, with the names of the route's folders. */
  path: `/api/${string}`;
  summary: string;
  /** The last two are the console's, and exist for nobody else. The operator may make a moderator's. */
  access: 'anyone' | 'member' | 'moderator' | 'operator';
  /** Opens a member's call to the login of their helpers, who otherwise get 403. */
  helpers?: true;
  /** Opens a member's call to a newcomer who has yet to confirm their address, who otherwise gets 403. */
  unconfirmed?: true;
  /** A path that does not fit is unknown (404) rather than invalid (400). */
  params?: z.ZodObject;
  query?: z.ZodType;
  /** Takes an `Idempotency-Key` header, which its handler gets as `requestKey`. */
  idempotent?: true;
  body?: z.ZodType;
  /** The body may hold a photo, so it gets the larger size limit. */
  upload?: true;
  /** The body is too large for memory, so the handler reads it with `withLargeForm`. */
  readsOwnBody?: true;
  /** A GET that changes something, and so must prove its origin like a write. */
  writes?: true;
  /** Counted per member on members' calls, and per address on open ones. */
  throttle?: ThrottleRule;
  /** The status of success, when it is not 200. */
  status?: number;
  answer: z.ZodType;
}

export function isConsoleCall({ access }: Call): boolean {
  return access === 'moderator' || access === 'operator';
}

/** `lib/site` adds its list here, so the browser knows the calls by type and loads none. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Site {}

type Exported<Module> = Module extends unknown ? Module[keyof Module] : never;
type KnownCall = Extract<Exported<Exported<Site['modules']>>, Call>;

export type Method = Call['method'];
export type PathFor<M extends Method> = Extract<KnownCall, { method: M }>['path'];
export type CallAt<M extends Method, Path> = Extract<KnownCall, { method: M; path: Path }>;

export type AnswerOf<C> = C extends { answer: infer Schema } ? z.output<Schema> : never;

/** One part of a request: forbidden when the call has none, optional when it may be empty. */
type Part<C, Name extends string> =
  C extends Record<Name, infer Schema>
    ? Record<never, never> extends z.input<Schema>
      ? Partial<Record<Name, z.input<Schema>>>
      : Record<Name, z.input<Schema>>
    : Partial<Record<Name, never>>;

/** What a client sends to make a call. Taken call by call, or `tsc` would cross all their parts. */
export type RequestOf<C> = C extends unknown
  ? Part<C, 'params'> & Part<C, 'query'> & Part<C, 'body'>
  : never;
