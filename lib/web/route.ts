import type * as z from 'zod';
import { actAs, actingOf, requireOpenTo } from '@/lib/auth/server/acting';
import { asMember, holderOf, type Member } from '@/lib/auth/server/logins';
import { bearerOf, tokenOf } from '@/lib/auth/server/tokens';
import { consoleLoginOf, type ConsoleLogin } from '@/lib/console/server/access';
import { isTrustedOrigin } from '@/lib/platform/origins';
import { countAttempt } from '@/lib/platform/throttle';
import { decideAs } from '@/lib/safety/server/decider';
import { ACTING_HEADER } from '@/lib/shared/acting';
import { isConsoleCall, type AnswerOf, type Call } from '@/lib/shared/calls';
import { confirmationRequired, loginRequired, Refusal } from '@/lib/shared/errors';
import { OWN_HEADERS } from '@/lib/shared/headers';
import type { Locale } from '@/lib/shared/locales';
import { fieldsOf, parseOrRefuse } from '@/lib/shared/parse';
import { errorResponse, JSON_HEADERS, languageOf } from './error-response';
import { readBody } from './read-body';

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

interface Input<C extends Call> {
  member: C['access'] extends 'member' ? Member : null;
  params: Parsed<C['params']>;
  query: Parsed<C['query']>;
  body: C extends { readsOwnBody: true } ? undefined : Parsed<C['body']>;
  requestKey: C extends { idempotent: true } ? string | undefined : unknown;
  request: Request;
  locale: Locale;
  address: string;
  /** Headers to add to the answer. */
  headers: Headers;
}

/** A `Response` is for what is not JSON: a redirect or a download. */
type Answer<C extends Call> = NoInfer<AnswerOf<C>> | Response;

export type RouteHandler = (
  request: Request,
  context: { params: Promise<unknown> },
) => Promise<Response>;

export async function callerOf({ headers }: Request): Promise<Member | null> {
  const member = await holderOf(Object.fromEntries(headers));
  const shown = headers.get(ACTING_HEADER);
  if (member && shown && shown !== actingOf(member))
    throw new Refusal('NAME_CHANGED', 'helpers.errors.nameChanged');
  return member;
}

/** For a call that is open to anyone. */
export async function memberOf(request: Request): Promise<Member | null> {
  return asMember(await callerOf(request));
}

/** Browsers send the request's origin. Other clients cannot hold someone else's cookie. */
export function isForeign({ headers }: Request): boolean {
  const origin = headers.get('origin');
  if (origin) return !isTrustedOrigin(origin);
  return !['same-origin', 'none', null].includes(headers.get('sec-fetch-site'));
}

export function reliesOnCookie({ headers }: Request): boolean {
  return !bearerOf(headers.get('authorization')) && !!tokenOf({ cookie: headers.get('cookie') });
}

async function admitToConsole(call: Call, { headers }: Request): Promise<ConsoleLogin> {
  const login = await consoleLoginOf(headers.get('cookie'));
  if (login && (call.access === 'moderator' || !login.moderator)) return login;
  throw new Refusal('NOT_FOUND', 'common.errors.notFound');
}

async function admit(call: Call, request: Request, rawParams: unknown): Promise<Input<Call>> {
  const isWrite = call.method !== 'GET' || call.writes;
  if (isWrite && (isConsoleCall(call) || reliesOnCookie(request)) && isForeign(request)) {
    throw new Refusal('FORBIDDEN', 'common.errors.foreignOrigin');
  }

  const member = call.access === 'member' ? await callerOf(request) : null;
  if (call.access === 'member' && !member) {
    throw loginRequired();
  }
  if (member?.mustConfirm && !call.unconfirmed) throw confirmationRequired();
  if (member) requireOpenTo(member, call);

  const params = call.params?.safeParse(rawParams);
  if (params?.error) throw new Refusal('NOT_FOUND', 'common.errors.notFound');
  const query =
    call.query && parseOrRefuse(call.query, fieldsOf(new URL(request.url).searchParams));
  const address = request.headers.get(OWN_HEADERS.address) ?? '';
  const sender = member?._id ?? address;
  const schema = call.readsOwnBody ? undefined : call.body;
  const body = schema && parseOrRefuse(schema, await readBody(request, call.upload && sender));
  if (call.throttle) await countAttempt(call.throttle, sender);

  const requestKey = request.headers.get('idempotency-key') ?? undefined;
  const input = { member, params: params?.data, query, body, requestKey, request, address };
  const headers = new Headers(JSON_HEADERS);
  return { ...input, locale: languageOf(request), headers } as Input<Call>;
}

/** Enforces `call`, runs `handle`, and answers with its result as JSON or with the error. */
export function route<C extends Call>(
  call: C,
  handle: (input: Input<C>) => Promise<Answer<C>> | Answer<C>,
): RouteHandler {
  return async (request, context) => {
    try {
      const login = isConsoleCall(call) ? await admitToConsole(call, request) : undefined;
      const input = await admit(call, request, await context.params);
      const member = input.member as Member | null;
      const answer = await actAs(member?._id, member?.helper?._id, () =>
        decideAs(login?.moderator, () => handle(input)),
      );
      if (answer instanceof Response) return answer;
      // Another site may fetch a token, but not log this browser in or out.
      if (isForeign(request)) input.headers.delete('set-cookie');
      return Response.json(answer, { status: call.status ?? 200, headers: input.headers });
    } catch (error) {
      return errorResponse(error, request);
    }
  };
}
