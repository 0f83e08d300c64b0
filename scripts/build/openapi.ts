import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema, LazySchema } from "valibot";
import manifest from "../../package.json" with { type: "json" };
import { GAMES } from "../../rules/games.ts";
import { errorSchema } from "../../wire/answers.ts";
import type { Operation } from "../../wire/operation.ts";
import { OPERATIONS } from "../../wire/operations.ts";
import { PASSPHRASE_HEADER } from "../../wire/snapshot.ts";

/** A lazy schema picks its form by the kind of input, so showing it one of each kind finds them all. */
const KINDS_OF_INPUT = ["", {}, [{}, {}, {}]];

function formsOf({ getter }: LazySchema<GenericSchema>): JsonSchema {
  const forms = new Set(KINDS_OF_INPUT.map(getter).filter(({ type }) => type !== "never"));
  return { anyOf: [...forms].map(jsonSchema) };
}

/** Checks that JSON Schema cannot express, such as a way between two HQs, are left out. */
function jsonSchema(schema: GenericSchema): JsonSchema {
  const converted = toJsonSchema(schema, {
    target: "draft-2020-12",
    errorMode: "ignore",
    typeMode: "input",
    overrideSchema: ({ valibotSchema }) =>
      valibotSchema.type === "lazy" ? formsOf(valibotSchema as LazySchema<GenericSchema>) : undefined,
  });
  return { ...converted, $schema: undefined, $defs: undefined };
}

const content = (body: GenericSchema | string[]): object =>
  Array.isArray(body)
    ? Object.fromEntries(body.map((type) => [type, {}]))
    : { "application/json": { schema: jsonSchema(body) } };

function operation(path: string, { summary, query = {}, body, answers }: Operation): object {
  const schema = { type: "string" };
  const successes = Object.entries(answers).map(([status, answer]) => [
    status,
    { description: "Success", ...(answer && { content: content(answer) }) },
  ]);
  return {
    summary,
    parameters: [
      ...[...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({ name, in: "path", required: true, schema })),
      ...Object.entries(query).map(([name, description]) => ({ name, in: "query", description, schema })),
    ],
    ...(body && { requestBody: { content: content(body) } }),
    responses: { ...Object.fromEntries(successes), default: { $ref: "#/components/responses/refusal" } },
  };
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [route, described] of Object.entries(OPERATIONS)) {
    const [method = "", path = ""] = route.split(" ");
    paths[`/api${path}`] = { ...paths[`/api${path}`], [method.toLowerCase()]: operation(path, described) };
  }
  const schemas = GAMES.flatMap(({ id, options, action, commands }) => [
    [`${id}.options`, jsonSchema(options)],
    [`${id}.action`, jsonSchema(action)],
    ...(commands ? [[`${id}.command`, jsonSchema(commands.schema)]] : []),
  ]);
  return {
    openapi: "3.1.0",
    info: {
      title: "Bandeira",
      version: manifest.version,
      description: "Each game's options, actions and commands are under components.schemas, by the game's id.",
    },
    security: [{}, { token: [] }, { passphrase: [] }],
    paths,
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        passphrase: {
          type: "apiKey",
          in: "header",
          name: PASSPHRASE_HEADER,
          description: "Percent-encoded. Only to create a match or an event, on a site that has one.",
        },
      },
      responses: { refusal: { description: "A stable code and an English sentence", content: content(errorSchema) } },
      schemas: Object.fromEntries(schemas),
    },
  };
}
