import type { ErrorAnswer } from '@/lib/shared/errors';
import { outdated } from './outdated';

function codeOf(status: number, answer: Partial<ErrorAnswer>): string {
  if (status === 0) return 'NETWORK_ERROR';
  if (status === 400) return 'VALIDATION_ERROR';
  if (status === 401) return 'UNAUTHORIZED';
  if (status === 404) return 'NOT_FOUND';
  if (status === 409) return answer.message ?? 'CONFLICT';
  if (status === 429) return 'EASY! You are too quick!';
  return status >= 500 ? 'SERVER_ERROR' : 'API_CLIENT_ERROR';
}

/** A failed call. Status 0 means that no answer arrived. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** The code that people are shown. */
  readonly code: string;
  readonly serverCode?: string;
  /** The server's reason, in the page's language. */
  readonly reason?: string;
  /** Reasons by field name, in the page's language. */
  readonly fields: Record<string, string>;

  constructor(
    readonly status: number,
    answer: Partial<ErrorAnswer> = {},
    readonly statusText = '',
  ) {
    super(answer.message ?? `Status ${status}`);
    this.code = codeOf(status, answer);
    this.serverCode = answer.code;
    this.reason = answer.localMessage ?? answer.message;
    this.fields = Object.fromEntries(
      answer.errors?.map(({ field, localMessage }) => [field, localMessage]) ?? [],
    );
  }
}

interface CallOptions {
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  keepalive?: boolean;
}

/** Calls our API with the login cookie. Sends `FormData` as it is and anything else as JSON. */
export async function callApi<Answer = unknown>(
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  { body, headers, ...options }: CallOptions = {},
): Promise<Answer> {
  const isJson = body !== undefined && !(body instanceof FormData);
  if (method !== 'GET') outdated.history = true;
  const response = await fetch(path, {
    ...options,
    method,
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      'accept-language': document.documentElement.lang,
      ...(isJson && { 'content-type': 'application/json' }),
      ...headers,
    },
  }).catch(() => {
    throw new ApiError(0);
  });

  if (response.status === 401) outdated.header = true;
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer as Answer;
  if (response.ok) throw new ApiError(0);
  throw new ApiError(response.status, answer ?? {}, response.statusText);
}
