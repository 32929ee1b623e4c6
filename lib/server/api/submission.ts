import type { z } from "zod";
import { SkillbentoError } from "@/lib/model/errors";
import type { PackageFile, SkillInput } from "@/lib/model/package";
import { decodeText, looksBinary } from "@/lib/skill/decode";
import { formatOf } from "@/lib/sources/archive/sniff";
import { startsLikeSkill } from "@/lib/sources/pasted-skill";
import type { Submission } from "../context";
import { fitChoiceFrom } from "../fit-query";
import { maskOptions } from "../mask-options";
import { parseJson, readBody, validate } from "./body";
import { choicesSchema, QUERY_FLAGS, QUERY_TEXTS, submissionSchema } from "./requests";
import type { Call } from "./route";

type ReadSubmission = Submission & { judge: boolean };

const ARCHIVE_TYPE = /zip|tar|octet-stream/;
const FLAG_VALUES = new Map([
  ["", true],
  ["1", true],
  ["true", true],
  ["0", false],
  ["false", false],
]);

/** Labels are often wrong (`curl -d` calls everything a form), so they count only where the content says nothing. */
function isUpload(body: Buffer, contentType: string): boolean {
  if (formatOf(body) !== "other") return true;
  if (body.length === 0 || contentType.includes("json") || /^\s*[{[]/.test(decodeText(body.subarray(0, 64)).text))
    return false;
  return ARCHIVE_TYPE.test(contentType) || looksBinary(body) || startsLikeSkill(body);
}

/** A JSON body, or an archive with its options in the query. */
export async function readSubmission({ request, query }: Call, limit: number): Promise<ReadSubmission> {
  const contentType = request.headers.get("content-type")?.toLowerCase() ?? "";
  if (contentType.startsWith("multipart/")) {
    const message =
      "Forms are not taken. Send JSON, or the archive itself as the body (curl --data-binary @skill.zip).";
    throw new SkillbentoError("unsupported-media-type", 415, message);
  }
  const fromQuery = choicesIn(query);
  const body = await readBody(request, limit);
  if (body.length === 0 && ARCHIVE_TYPE.test(contentType)) {
    throw new SkillbentoError("empty-upload", 400, "The uploaded file is empty (0 bytes). Save or download it again.");
  }
  if (isUpload(body, contentType))
    return assemble({ kind: "archive", bytes: body }, validate(choicesSchema, fromQuery));

  const fields = parseJson(body);
  const isObject = typeof fields === "object" && fields !== null && !Array.isArray(fields);
  const { input, files = [], ...choices } = validate(submissionSchema, isObject ? { ...fromQuery, ...fields } : fields);
  if (input !== undefined) return assemble({ kind: "text", text: input }, choices);
  return assemble({ kind: "files", files: decodeFiles(files) }, choices);
}

export function decodeFiles(files: NonNullable<z.output<typeof submissionSchema>["files"]>): PackageFile[] {
  return files.map(({ text, base64 = "", ...file }) => ({
    ...file,
    bytes: text === undefined ? Buffer.from(base64, "base64") : Buffer.from(text),
  }));
}

function assemble(
  input: SkillInput,
  { skill, judge, mode, ...options }: z.output<typeof choicesSchema>,
): ReadSubmission {
  return { input, skill, judge, options: { mode: mode ?? (judge ? "full" : "static"), ...maskOptions(options) } };
}

function choicesIn(query: URLSearchParams): Record<string, unknown> {
  const choices: Record<string, unknown> = { ...fitChoiceFrom(query) };
  for (const [name, value] of query) {
    if (QUERY_FLAGS.includes(name)) choices[name] = FLAG_VALUES.get(value) ?? value;
    if (QUERY_TEXTS.includes(name)) choices[name] = value;
  }
  return choices;
}
