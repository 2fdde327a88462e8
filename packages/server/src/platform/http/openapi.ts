import { alwaysRequiredFields, type QuestionBody, standardQuestions } from '@jazb/core/application';
import type { Access, ContractEntry, Operation } from '@jazb/core/contract';
import { applyToJob } from '@jazb/core/contract/public-jobs';
import { labelText, type Option, translateOptions } from '@jazb/core/domain';
import { infoOf } from '@jazb/core/fields';
import { translators } from '@jazb/core/i18n';
import * as z from 'zod/mini';
import { needsToken } from './authorise';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const failure = z.object({
  code: z.number(),
  message: z.string(),
  errors: z.optional(z.record(z.string(), z.string())),
});

function describeOptions(options: readonly Option<string | number>[]): string {
  return translateOptions(options, translators.en)
    .map(({ id, text }) => `${id}: ${text}`)
    .join('; ');
}

/** The answers of an application are checked against the job's form, so their schema says nothing. */
function describeAnswer(question: QuestionBody): JsonSchema {
  const title = labelText(question.label, translators.en);
  if (question.type === 'single')
    return { title, type: 'integer', description: describeOptions(question.options) };
  if (question.type !== 'records') return { title, type: 'string', format: question.type };
  const properties = Object.fromEntries(
    question.columns.map((column) => [column.key, describeAnswer(column)]),
  );
  return { title, type: 'array', items: { type: 'object', properties } };
}

function jsonSchemaOf(schema: z.ZodMiniType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...jsonSchema } = z.toJSONSchema(schema, {
    io,
    override({ zodSchema, jsonSchema: target }) {
      const info = infoOf(zodSchema);
      if (info?.options) target.description = describeOptions(info.options);
      if (info?.example) target.examples = [info.example];
    },
  });
  return jsonSchema;
}

function json(schema: JsonSchema): object {
  return { 'application/json': { schema } };
}

function describeAccess(access: Access): string {
  if (access.caller === 'anyone') return 'No token.';
  if (access.caller === 'widget') return 'No token, and any origin may call it.';
  if (access.caller === 'jobseeker') return "A job seeker's token.";
  if (access.caller === 'operator') return "An operator's token.";
  const token = access.personOnly ? "An employer's token" : "An employer's token or an API key";
  return `${token}${access.right === 'member' ? '' : `, with the right \`${access.right}\``}.`;
}

function describeInput(operation: Operation): object {
  const { method, path, input, uploads } = operation;
  const { properties = {}, required = [] } = jsonSchemaOf(input, 'input');
  if (operation === applyToJob) {
    for (const [key, question] of Object.entries(standardQuestions)) {
      if (key in properties) properties[key] = describeAnswer(question);
    }
    required.push(...alwaysRequiredFields);
  }
  const hasBody = method === 'POST' || method === 'PUT';
  const placeOf = (name: string): string =>
    path.includes(`{${name}}`) ? 'path' : hasBody ? 'body' : 'query';

  const fields = Object.entries(properties);
  const parameters = fields
    .filter(([name]) => placeOf(name) !== 'body')
    .map(([name, schema]) => ({
      name,
      in: placeOf(name),
      required: required.includes(name),
      schema,
    }));
  const body: JsonSchema = {
    type: 'object',
    properties: Object.fromEntries(fields.filter(([name]) => placeOf(name) === 'body')),
    required: required.filter((name) => placeOf(name) === 'body'),
  };
  const files = uploads?.fields.map((name) => [name, { type: 'string', format: 'binary' }]);
  const multipart = files && {
    'multipart/form-data': {
      schema: { ...body, properties: { ...body.properties, ...Object.fromEntries(files) } },
    },
  };
  return {
    parameters,
    ...(hasBody && { requestBody: { content: { ...multipart, ...json(body) } } }),
  };
}

function describeSuccess({ output, successCode = 200 }: Operation): object {
  if (output === 'file') return { description: 'The file', content: { '*/*': {} } };
  const answer = z.extend(output, { code: z.literal(successCode), message: z.string() });
  return { description: 'Success', content: json(jsonSchemaOf(answer, 'output')) };
}

export function describeApi(entries: ContractEntry[], version: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const { area, name, operation } of entries) {
    const { path, method, access, summary } = operation;
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: {
        operationId: name,
        tags: [area],
        summary,
        description: describeAccess(access),
        security: needsToken(access) ? [{ bearer: [] }] : [],
        ...describeInput(operation),
        responses: {
          200: describeSuccess(operation),
          default: { $ref: '#/components/responses/Failure' },
        },
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Jazb API',
      version,
      description: 'Messages are in Persian unless `Accept-Language` is `en`. Money is in rials.',
    },
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: {
        Failure: {
          description: 'A failure, with `errors` keyed by field',
          content: json(jsonSchemaOf(failure, 'output')),
        },
      },
    },
    paths,
  };
}
