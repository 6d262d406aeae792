import * as z from 'zod';
import { loginCookieName } from '@/lib/auth/server/tokens';
import { consoleCookieName } from '@/lib/console/server/access';
import { healthCall } from '@/lib/platform/health';
import { settings } from '@/lib/platform/settings';
import type { AnswerOf, Call } from '@/lib/shared/calls';
import manifest from '@/package.json';
import * as modules from './calls';

declare module '@/lib/shared/calls' {
  interface Site {
    modules: typeof modules;
  }
}

export const openApiCall = {
  method: 'GET',
  path: '/api/openapi.json',
  summary: 'This description',
  access: 'anyone',
  answer: z.looseObject({ openapi: z.string() }),
} satisfies Call;

export const allCalls: Call[] = [
  healthCall,
  ...Object.values(modules).flatMap((calls) => Object.values<Call>(calls)),
  openApiCall,
];

const SECURITY: Record<Call['access'], object[]> = {
  anyone: [],
  member: [{ bearer: [] }, { cookie: [] }],
  moderator: [{ console: [] }],
  operator: [{ console: [] }],
};

const wordings = { message: z.string(), localMessage: z.string() };
const errorAnswer = z.object({
  code: z.string(),
  ...wordings,
  errors: z.array(z.object({ field: z.string(), ...wordings })).optional(),
});

const idempotencyHeader = z.object({
  'Idempotency-Key': z.string().optional().meta({ description: 'A repeat gets the first result' }),
});

/** The input side also suits answers: it leaves room for fields that later releases add. */
function jsonSchema(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return rest;
}

function parameters(place: 'path' | 'query' | 'header', schema: z.ZodType | undefined): object[] {
  const { properties = {}, required = [] } = schema ? jsonSchema(schema) : {};
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

/** Every call reads all three kinds of body, but only a multipart form can hold a file. */
function bodyContent(schema: z.core.JSONSchema.JSONSchema): object {
  const fields = Object.entries(schema.properties ?? {}).filter(
    ([, field]) => typeof field !== 'object' || field.format !== 'binary',
  );
  const properties = Object.fromEntries(fields);
  const withoutFiles = { schema: { ...schema, properties } };
  const needsFile = schema.required?.some((name) => !(name in properties));
  return {
    ...(!needsFile && {
      'application/json': withoutFiles,
      'application/x-www-form-urlencoded': withoutFiles,
    }),
    'multipart/form-data': { schema },
  };
}

function operation(call: Call): object {
  const body = call.body && jsonSchema(call.body);
  const answer = jsonSchema(call.answer);
  return {
    summary: call.summary,
    description: call.helpers && "Also open to a helper's login.",
    security: SECURITY[call.access],
    parameters: [
      ...parameters('path', call.params),
      ...parameters('query', call.query),
      ...parameters('header', call.idempotent && idempotencyHeader),
    ],
    requestBody: body && {
      required: !!body.required?.length,
      content: bodyContent(body),
    },
    responses: {
      [call.status ?? 200]: {
        description: 'Success',
        content: { [answer.contentMediaType ?? 'application/json']: { schema: answer } },
      },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

export function describeApi(): AnswerOf<typeof openApiCall> {
  const paths: Record<string, object> = {};
  for (const call of allCalls) {
    paths[call.path] = { ...paths[call.path], [call.method.toLowerCase()]: operation(call) };
  }
  return {
    openapi: '3.1.0',
    info: { title: `${settings().SITE_NAME} API`, version: manifest.version },
    servers: [{ url: settings().APP_URL }],
    paths,
    components: {
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: loginCookieName() },
        console: { type: 'apiKey', in: 'cookie', name: consoleCookieName() },
      },
      responses: {
        Refusal: {
          description: 'A refusal, with its cause',
          content: { 'application/json': { schema: jsonSchema(errorAnswer) } },
        },
      },
    },
  };
}
