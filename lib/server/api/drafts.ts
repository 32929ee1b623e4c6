import { isUtf8 } from "node:buffer";
import type { DraftFile, SkillDraft } from "@/lib/model/draft";
import { SkillbentoError } from "@/lib/model/errors";
import type { PackageFile, SkillPackage } from "@/lib/model/package";
import { chooseSkill } from "@/lib/sources/choose-skill";
import { requireLlm } from "../job-work";
import { rewriteForFix } from "../rewrites";
import { requireModelAccess } from "../tokens";
import { BODY_LIMITS, validate } from "./body";
import { fixQuerySchema } from "./requests";
import { json } from "./responses";
import type { Call } from "./route";
import { readSubmission } from "./submission";

/** Links are left to /api/reports, which masks secrets: these routes give the files back as they are. */
async function uploadedSkill(call: Call): Promise<SkillPackage> {
  const { input, skill } = await readSubmission(call, BODY_LIMITS.skill);
  if (input.kind === "text") {
    throw new SkillbentoError("invalid-request", 400, 'This route takes "files" or an archive, and no "input".');
  }
  return chooseSkill(await call.services.engine.find(input, "all", { signal: call.request.signal }), skill).load();
}

function draftFileOf({ bytes, ...file }: PackageFile): DraftFile {
  const content = Buffer.from(bytes);
  const isText = isUtf8(content) && !content.includes(0);
  return { ...file, ...(isText ? { text: content.toString() } : { base64: content.toString("base64") }) };
}

export async function unpackDraft(call: Call): Promise<Response> {
  await call.spend("evaluation");
  const { folderName, mainFile, files } = await uploadedSkill(call);
  const mainFirst = files.toSorted((left, right) => Number(right.path === mainFile) - Number(left.path === mainFile));
  return json({ folderName, files: mainFirst.map(draftFileOf) } satisfies SkillDraft);
}

export async function rewriteDraft(call: Call): Promise<Response> {
  const { engine, llm, settings } = call.services;
  await call.spend("evaluation");
  const model = requireLlm(llm);
  requireModelAccess(settings, call.bearerToken);
  const { fix, ...place } = validate(fixQuerySchema, Object.fromEntries(call.query));
  const skill = await uploadedSkill(call);
  return json(await rewriteForFix({ engine, llm: model }, skill, { id: fix, ...place }, call.request.signal));
}
