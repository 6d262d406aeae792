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
  path: string;
  summary: string;
  access: 'anyone' | 'member';
  /** A path that does not fit is unknown (404) rather than invalid (400). */
  params?: z.ZodObject;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body may hold a photo, so it gets the larger size limit. */
  upload?: true;
  /** A GET that changes something, and so must prove its origin like a write. */
  writes?: true;
  /** Counted per member on members' calls, and per address on open ones. */
  throttle?: ThrottleRule;
  /** The status of success, when it is not 200. */
  status?: number;
  answer: z.ZodType;
}
