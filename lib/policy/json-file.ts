import { readFile } from "node:fs/promises";
import JSON5 from "json5";
import * as z from "zod";
import { messageOf, SkillbentoError } from "@/lib/model/errors";
import { decodeText } from "@/lib/skill/decode";

const FAULTS_SHOWN = 5;

export interface JsonFile<Content> {
  path: string;
  /** How messages name it. */
  name: string;
  schema: z.ZodType<Content>;
  /** The `code` of its errors. */
  errorCode: string;
}

function wordingOf(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing";
  if (issue.code === "invalid_value") return `must be ${issue.values.map(String).join(" or ")}`;
  if (issue.code !== "invalid_type") return undefined;
  return { array: "must be a list", object: "must be an object", string: "must be text" }[String(issue.expected)];
}

function faultsOf(issue: z.core.$ZodIssue): string[] {
  if (issue.code !== "unrecognized_keys") return [`${z.core.toDotPath(issue.path) || "the whole"} ${issue.message}`];
  return issue.keys.map((key) => `${z.core.toDotPath([...issue.path, key])} is not a known field`);
}

function syntaxFaultOf(error: unknown): string {
  return messageOf(error)
    .replace(/^JSON5: /, "")
    .replace(/(\d+):(\d+)$/, "line $1, column $2");
}

/** Reads a file that people edit, so comments and trailing commas are fine. An error names the line or the field. */
export async function readJsonFile<Content>({ path, name, schema, errorCode }: JsonFile<Content>): Promise<Content> {
  const fail = (cause: string): never => {
    throw new SkillbentoError(errorCode, 400, `${name} ${cause}.`);
  };
  const { text } = decodeText(await readFile(path).catch((error) => fail(`cannot be read: ${messageOf(error)}`)));
  if (text.trim() === "") fail("is empty");
  if (/^<{7} /m.test(text)) fail("holds a merge conflict. Resolve it first");
  let value: unknown;
  try {
    value = JSON5.parse(text);
  } catch (error) {
    fail(`is not valid JSON: ${syntaxFaultOf(error)}`);
  }
  const parsed = schema.safeParse(value, { error: wordingOf });
  if (parsed.success) return parsed.data;
  return fail(`is not valid: ${parsed.error.issues.flatMap(faultsOf).slice(0, FAULTS_SHOWN).join("; ")}`);
}
