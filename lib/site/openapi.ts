import * as z from 'zod';
import { loginCookieName } from '@/lib/auth/server/tokens';
import { settings } from '@/lib/platform/settings';
import type { AnswerOf, Call } from '@/lib/shared/calls';
import manifest from '@/package.json';
import { features } from './features';

export const openApiCall = {
  method: 'GET',
  path: '/api/openapi.json',
  summary: 'This description',
  access: 'anyone',
  answer: z.looseObject({ openapi: z.string() }),
} satisfies Call;

export const allCalls: Call[] = [...features.flatMap(({ calls = [] }) => calls), openApiCall];

const wordings = { message: z.string(), localMessage: z.string() };
const errorAnswer = z.object({
  code: z.string(),
  ...wordings,
  errors: z.array(z.object({ field: z.string(), ...wordings })).optional(),
});

/** The input side also suits answers: it leaves room for fields that later releases add. */
function jsonSchema(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return rest;
}

function parameters(place: 'path' | 'query', schema: z.ZodType | undefined): object[] {
  const { properties = {}, required = [] } = schema ? jsonSchema(schema) : {};
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

function operation(call: Call): object {
  const body = call.body && jsonSchema(call.body);
  return {
    summary: call.summary,
    security: call.access === 'member' ? [{ bearer: [] }, { cookie: [] }] : [],
    parameters: [...parameters('path', call.params), ...parameters('query', call.query)],
    requestBody: body && {
      required: !!body.required?.length,
      content: { [call.upload ? 'multipart/form-data' : 'application/json']: { schema: body } },
    },
    responses: {
      [call.status ?? 200]: {
        description: 'Success',
        content: { 'application/json': { schema: jsonSchema(call.answer) } },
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
