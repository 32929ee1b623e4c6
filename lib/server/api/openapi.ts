import * as z from "zod";
import { bentoSchema } from "@/lib/bento/schema";
import { benchmarkSchema } from "@/lib/model/benchmark";
import { evaluationSchema } from "@/lib/model/evaluation";
import { ENGINE_VERSION } from "@/lib/model/versions";
import { evidenceSchema } from "@/lib/model/finding";
import { originSchema } from "@/lib/model/package";
import { progressSchema } from "@/lib/model/progress";
import { dimensionSchema } from "@/lib/model/quality";
import { rulesJsonSchema } from "@/lib/policy/rules-schema";
import { OPERATIONS, type Operation } from "./operations";
import * as replies from "./replies";
import { submissionSchema } from "./requests";
import { json } from "./responses";
import type { Call } from "./route";

type Json = Record<string, unknown>;

const SHARED: Record<string, z.ZodType> = {
  Benchmark: benchmarkSchema,
  Bento: bentoSchema,
  CreatedCollection: replies.createdCollectionReplySchema,
  CreatedReport: replies.createdReportReplySchema,
  Dimension: dimensionSchema,
  Error: replies.errorReplySchema,
  Evaluation: evaluationSchema,
  Evidence: evidenceSchema,
  Job: replies.jobReplySchema,
  Origin: originSchema,
  Progress: progressSchema,
  Submission: submissionSchema,
};

const ARCHIVE_TYPES = ["application/zip", "application/gzip", "application/octet-stream"];
const STATUS_TEXTS: Record<string, string> = { 200: "OK", 201: "Stored", 202: "Accepted as a job", 204: "Deleted" };

// As "input", objects stay open to more fields, which later releases are free to add.
const CONVERSION = { io: "input", unrepresentable: "any" } as const;

const referenceTo = (name: string): string => `#/components/schemas/${name}`;

function describeApi(): Json {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SHARED)) registry.add(schema, { id });

  function jsonContent(schema: z.ZodType, name: string): Json {
    if (!registry.has(schema)) registry.add(schema, { id: name.replace(/^./, (letter) => letter.toUpperCase()) });
    return { "application/json": { schema: { $ref: referenceTo(registry.get(schema)?.id ?? name) } } };
  }

  function describeOperation(operation: Operation): Json {
    const { id, summary, body, archive, token, alsoAs = [] } = operation;
    const responses = Object.entries(operation.replies).map(([status, schema], index) => {
      const others = untyped(index === 0 ? alsoAs : []);
      const content = schema && { ...jsonContent(schema, status === "202" ? "accepted" : `${id}Reply`), ...others };
      return [status, { description: STATUS_TEXTS[status], ...(content && { content }) }];
    });
    const failure = { description: "A failure", content: jsonContent(replies.errorReplySchema, "error") };
    const content = body && { ...jsonContent(body, `${id}Request`), ...untyped(archive ? ARCHIVE_TYPES : []) };
    return {
      operationId: id,
      summary,
      parameters: parametersOf(operation),
      requestBody: content && { required: true, content },
      // Only some servers ask for the operator's token.
      security: token && [{ [token]: [] }, ...(token === "operatorToken" ? [{}] : [])],
      responses: { ...Object.fromEntries(responses), default: failure },
    };
  }

  const paths: Record<string, Json> = {};
  for (const operation of OPERATIONS)
    (paths[`/api${operation.path}`] ??= {})[operation.method] = describeOperation(operation);
  const { schemas } = z.toJSONSchema(registry, { ...CONVERSION, uri: referenceTo });
  const bearer = { type: "http", scheme: "bearer" };
  return {
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, embedded(schema)])),
      securitySchemes: { deleteToken: bearer, operatorToken: bearer },
    },
  };
}

function parametersOf({ path, query = {} }: Operation): Json[] {
  return [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    })),
    ...Object.entries(query).map(([name, schema]) => ({
      name,
      in: "query",
      required: !schema.safeParse(undefined).success,
      schema: embedded(z.toJSONSchema(schema, CONVERSION)),
    })),
  ];
}

function untyped(mediaTypes: string[]): Json {
  return Object.fromEntries(mediaTypes.map((type) => [type, {}]));
}

/** Without the keywords that would make it a document of its own. */
function embedded(schema: object): Json {
  return { ...schema, $schema: undefined, $id: undefined, id: undefined };
}

let api: Json | undefined;

export function getOpenApi({ site }: Call): Response {
  const info = { title: "Skillbento", version: ENGINE_VERSION, description: "Reports on Agent Skills." };
  return json({ openapi: "3.1.0", info, servers: [{ url: site }], ...(api ??= describeApi()) });
}

export function getBentoSchema({ site }: Call): Response {
  return json({
    $id: `${site}/api/bento.schema.json`,
    title: "Bento report",
    ...z.toJSONSchema(bentoSchema, CONVERSION),
  });
}

export function getRulesSchema(): Response {
  return json(rulesJsonSchema());
}
