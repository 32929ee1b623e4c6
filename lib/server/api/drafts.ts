import { isUtf8 } from "node:buffer";
import { skillMemory } from "@/lib/capacity/memory";
import type { DraftFile, Rewrite, SkillDraft } from "@/lib/model/draft";
import { SkillbentoError } from "@/lib/model/errors";
import type { PackageFile, SkillPackage } from "@/lib/model/package";
import { chooseSkill } from "@/lib/sources/choose-skill";
import { requireLlm } from "../job-work";
import { rewriteForFix } from "../rewrites";
import { requireModelAccess } from "../tokens";
import { BODY_LIMITS, validate } from "./body";
import { largeJson } from "./large-json";
import { fixQuerySchema } from "./requests";
import { json } from "./responses";
import type { Call } from "./route";
import { readSubmission } from "./submission";

/** Links are left to /api/reports, which masks secrets: these routes give the files back as they are. */
async function withUploadedSkill<Result>(
  call: Call,
  work: (skill: SkillPackage) => Result | Promise<Result>,
): Promise<Result> {
  const { input, skill } = await readSubmission(call, BODY_LIMITS.skill);
  if (input.kind === "text") {
    throw new SkillbentoError("invalid-request", 400, 'This route takes "files" or an archive, and no "input".');
  }
  const listing = await call.services.engine.find(input, "all", { signal: call.request.signal });
  return skillMemory.during(async () => work(await chooseSkill(listing, skill).load()));
}

function draftFileOf({ bytes, ...file }: PackageFile): DraftFile {
  const content = Buffer.from(bytes);
  const isText = isUtf8(content) && !content.includes(0);
  return { ...file, ...(isText ? { text: content.toString() } : { base64: content.toString("base64") }) };
}

function draftOf({ folderName, mainFile, files }: SkillPackage): SkillDraft {
  const mainFirst = files.toSorted((left, right) => Number(right.path === mainFile) - Number(left.path === mainFile));
  return { folderName, files: mainFirst.map(draftFileOf) };
}

export async function unpackDraft(call: Call): Promise<Response> {
  await call.spend("evaluation");
  return largeJson(await withUploadedSkill(call, draftOf));
}

export async function rewriteDraft(call: Call): Promise<Response> {
  const { engine, llm, settings } = call.services;
  await call.spend("evaluation");
  const rewrite = (skill: SkillPackage): Promise<Rewrite> => {
    const model = requireLlm(llm);
    requireModelAccess(settings, call.bearerToken);
    const { fix, ...place } = validate(fixQuerySchema, Object.fromEntries(call.query));
    return rewriteForFix({ engine, llm: model }, skill, { id: fix, ...place }, call.request.signal);
  };
  return json(await withUploadedSkill(call, rewrite));
}
